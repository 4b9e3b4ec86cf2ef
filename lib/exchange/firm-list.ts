import sniffEncoding from 'html-encoding-sniffer';
import { LIMITS } from '../model/limits';
import { LimitError } from '../page/limits';
import { mayHostInvestor, sameSite } from '../text/hosts';
import { findHeader, type Header } from './firm-list-columns';
import { addressesIn, type ListRow, rowsOf } from './firm-list-rows';

export interface ListedFirm {
  url: string;
  name?: string;
}

export interface SkippedLine {
  line: number;
  text: string;
  /** Follows "Line 4: ". */
  reason: string;
}

export interface FirmList {
  firms: ListedFirm[];
  skipped: SkippedLine[];
}

const COMMENT = /^(?:#(?: |$|[a-z#])|sep=)/i;
const AROUND_A_NAME = /^(?:\d+[.)]\s|[\s*•–—:|-])+|[\s,–—:|-]$/g;
const MAX_NAME = 80;
const MAX_QUOTE = 120;

const isAboutFirm = ({ hostname }: URL): boolean => !mayHostInvestor(hostname);
const hostOf = (url: URL): string => url.host.replace(/^www\./, '');
const pathOf = (url: URL): string => url.pathname.replace(/\/$/, '') + url.search + url.hash;

function textOf(input: string | Uint8Array): string {
  if (input.length > LIMITS.firmListBytes) {
    throw new LimitError(`A list of firms may be up to ${LIMITS.firmListBytes / 2 ** 20} MB. This one is larger.`);
  }
  const text =
    typeof input === 'string'
      ? input
      : new TextDecoder(sniffEncoding(input, { defaultEncoding: 'UTF-8' })).decode(input);
  if (text.includes('\0') || /^(?:%PDF|\{\\rtf)/.test(text)) {
    throw new Error('This is not a CSV or plain text file. Save the list as "CSV UTF-8", or paste its addresses.');
  }
  return text;
}

function tidyName(text: string): string | undefined {
  const name = text.length <= MAX_NAME ? text.replace(AROUND_A_NAME, '').trim() : '';
  return /\p{L}/u.test(name) && !/[@=\ufffd]/.test(name) ? name : undefined;
}

/** The addresses that stand for firms in a row, with the firm's name where there is just one. */
function readRow({ cells }: ListRow, header: Header | undefined): { urls: URL[]; name: string | undefined } {
  const read = (header?.addresses.map((column) => cells[column] ?? '') ?? cells).map(addressesIn);
  // An address that fills its cell outranks one that a note mentions.
  const bare = read.filter(({ urls, rest }) => urls.length > 0 && rest === '');
  const all = (bare.length > 0 && !header ? bare : read).flatMap(({ urls }) => urls);
  const own = all.some((url) => !isAboutFirm(url)) ? all.filter((url) => !isAboutFirm(url)) : all.slice(0, 1);
  if (header) return { urls: own.slice(0, 1), name: tidyName(cells[header.name ?? -1] ?? '') };
  const [first] = own;
  if (!first || own.some((url) => !sameSite(url, first))) return { urls: own, name: undefined };
  // Without a header, only words before the address are taken for the name; those after it may be a city or a note.
  const url = own.reduce((best, each) => (pathOf(each).length > pathOf(best).length ? each : best));
  const before = read.slice(0, read.findIndex(({ urls }) => urls.includes(url)) + 1);
  return { urls: [url], name: before.map(({ rest }) => tidyName(rest)).find(Boolean) };
}

/**
 * The firms in pasted text or in a CSV or text file, in order and each once, and the lines that gave none.
 * Throws an error with a sentence for the user where the input is too large or is not text.
 */
export function readFirmList(input: string | Uint8Array): FirmList {
  const rows = rowsOf(textOf(input));
  const header = findHeader(rows);
  const headerText = header && rows[header.index]?.cells.join();
  const list: FirmList = { firms: [], skipped: [] };
  const listed = new Map<string, { firm: ListedFirm; line: number }>();

  /** A home page adds nothing to a deeper page of its site, and a deeper page takes its place. */
  function add(url: URL, name: string | undefined, line: number): string | undefined {
    const host = hostOf(url);
    const earlier = listed.get(host + pathOf(url)) ?? listed.get(host);
    const isDeeper = earlier && pathOf(url) !== '' && pathOf(new URL(earlier.firm.url)) === '';
    if (earlier && isDeeper) earlier.firm.url = url.href;
    if (earlier && (isDeeper || listed.has(host + pathOf(url)))) {
      listed.set(host + pathOf(url), earlier);
      return `the same firm as on line ${earlier.line}`;
    }
    const entry = { firm: name ? { url: url.href, name } : { url: url.href }, line };
    listed.set(host + pathOf(url), entry).set(host, earlier ?? entry);
    if (list.firms.push(entry.firm) <= LIMITS.firmListFirms) return undefined;
    throw new LimitError(`A list may have up to ${LIMITS.firmListFirms.toLocaleString('en')} firms. Split this one.`);
  }

  for (const row of rows.slice(header ? header.index + 1 : 0)) {
    const text = row.cells.filter(Boolean).join(', ');
    if (COMMENT.test(text) || row.cells.join() === headerText) continue;
    const skip = (reason: string, what = text) =>
      list.skipped.push({ line: row.line, text: what.slice(0, MAX_QUOTE), reason });
    const { urls, name } = readRow(row, header);
    if (urls.length === 0) skip(text.includes('@') ? 'an email address, but no web address' : 'no web address');
    for (const url of urls) {
      const reason = isAboutFirm(url) ? `a page on ${hostOf(url)}, not the firm's own site` : add(url, name, row.line);
      if (reason) skip(reason, urls.length > 1 ? url.href : text);
    }
  }
  return list;
}
