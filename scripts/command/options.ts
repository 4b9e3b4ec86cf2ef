import path from 'node:path';
import { parseArgs } from 'node:util';
import { FORMAT_NAMES, FORMATS, type Format, formatOfFile, isTableFormat } from '../../lib/exchange/formats';
import { Failure } from '../driver/failure';
import { DEFAULT_PROFILE } from '../driver/folders';

/** The command was written wrongly, and nothing was done. */
export class UsageError extends Failure {}

export interface Options {
  /** As typed. */
  addresses: string[];
  /** This and the other paths are absolute. */
  lists: string[];
  out?: string;
  format: Format;
  companies: boolean;
  /** A list of companies to look up. */
  match?: string;
  profile?: string;
  refresh: boolean;
  allPages: boolean;
  /** What to do where a firm has dropped too many companies to mark them as removed unasked. */
  drops?: 'remove' | 'keep';
  headless: boolean;
  quiet: boolean;
  browserArgs: string[];
  help: boolean;
  version: boolean;
}

export const HELP = `Assay collects the portfolio companies of venture and private-equity firms.

Usage
  assay                             Open a browser with Assay on a demo site
  assay URL... --out FILE           Collect these firms, without a window
  assay --from LIST --out FILE      Collect the firms in an Excel, CSV or text file
  assay --out FILE                  Write all that the profile holds
  assay --match LIST --out FILE     Give back a list of companies with the firms that back each
  In a checkout, write "npm start --" for "assay". A URL is a firm's portfolio or any other page of its site.

Options
  -o, --out FILE       Where to write. The ending picks the format: .csv, .xlsx, .json or .tsv
                       Without it, a new dated file in this folder
      --format NAME    ${FORMAT_NAMES.join(', ')}
      --from LIST      A file of firms' addresses; may be given several times
      --companies      One row a company with all its investors, not one a holding
      --match LIST     An Excel, CSV or text file of companies, looked up in all that the profile holds
      --profile DIR    The browser profile that keeps the records and the cache
                       (${DEFAULT_PROFILE})
      --refresh        Fetch every page again, even within the cache's 48 hours
      --all-pages      Go on past the limit on a firm's listing pages
      --drops WHAT     remove or keep the companies of a firm that has suddenly dropped many
      --headless       Collect the demo site without a window, even where there is a display
      --browser-arg=X  A switch for the browser, such as --browser-arg=--proxy-server=host:3128
  -q, --quiet          Print only warnings and errors
  -h, --help           -v, --version

Environment
  ASSAY_AI_URL, ASSAY_AI_MODEL, ASSAY_AI_KEY   An OpenAI-compatible endpoint to ask first (optional)
  CHROMIUM                                     The program of Chrome, Chromium or Edge

Exit codes
  0 every firm was read   1 a firm could not be read, or another fault   2 a wrong command   130 interrupted`;

const FLAG = { type: 'boolean', default: false } as const;

function parse(args: string[]) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        out: { type: 'string', short: 'o' },
        format: { type: 'string' },
        from: { type: 'string', multiple: true, default: [] },
        companies: FLAG,
        match: { type: 'string' },
        profile: { type: 'string' },
        refresh: FLAG,
        'all-pages': FLAG,
        drops: { type: 'string' },
        headless: FLAG,
        'browser-arg': { type: 'string', multiple: true, default: [] },
        quiet: { ...FLAG, short: 'q' },
        help: { ...FLAG, short: 'h' },
        version: { ...FLAG, short: 'v' },
      },
    });
  } catch (error) {
    throw new UsageError((error as Error).message.replace(/ To specify a positional.*/s, ''));
  }
}

function chooseFormat(named: string | undefined, out: string | undefined): Format {
  const ofFile = out === undefined ? undefined : formatOfFile(out);
  if (named === undefined) {
    if (out === undefined || ofFile) return ofFile ?? 'csv';
    throw new UsageError(`The ending of ${out} names no format. Use .csv, .xlsx, .json or .tsv, or add --format.`);
  }
  const format = FORMAT_NAMES.find((name) => name === named.toLowerCase());
  if (!format) throw new UsageError(`"${named}" is not a format. Choose from ${FORMAT_NAMES.join(', ')}.`);
  if (out && ofFile && !FORMATS[format].ending.endsWith(FORMATS[ofFile].ending))
    throw new UsageError(`--format ${format} does not fit the ending of ${out}.`);
  return format;
}

/** Reads the command's arguments. Relative paths start at `folder`. */
export function readOptions(args: string[], folder: string): Options {
  const { values, positionals } = parse(args);
  const { out, profile, companies, match, refresh, headless, quiet, help, version } = values;
  if ([out, profile, match, ...values.from].includes('')) throw new UsageError('A path is empty.');
  const { drops } = values;
  if (drops !== undefined && drops !== 'remove' && drops !== 'keep') throw new UsageError('--drops is remove or keep.');
  const format = chooseFormat(values.format, out);
  if (match && companies) throw new UsageError('Choose --match or --companies, not both.');
  if (match && !isTableFormat(format))
    throw new UsageError('--match keeps the list’s own columns, so it cannot write a CRM’s format.');
  return {
    drops,
    companies,
    match: match && path.resolve(folder, match),
    addresses: positionals,
    lists: values.from.map((list) => path.resolve(folder, list)),
    out: out && path.resolve(folder, out),
    format,
    profile: profile && path.resolve(folder, profile),
    allPages: values['all-pages'],
    browserArgs: values['browser-arg'],
    refresh,
    headless,
    quiet,
    help,
    version,
  };
}
