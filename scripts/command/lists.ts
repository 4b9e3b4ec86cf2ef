import fs from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { COMPANY_ROLES, readCompanyList } from '../../lib/exchange/lists/company-list';
import { FIRM_ROLES } from '../../lib/exchange/lists/firm-columns';
import { readFirmList } from '../../lib/exchange/lists/firm-list';
import { openList } from '../../lib/exchange/lists/source';
import type { Roles, Table } from '../../lib/exchange/lists/table';
import { LIMITS } from '../../lib/model/limits';
import type { FirmsMessage } from '../../lib/model/messages';
import { messageOf } from '../../lib/text/parse';
import { type Options, UsageError } from './options';
import type { Terminal } from './terminal';

type Firms = FirmsMessage['firms'];

const FILE_FAULTS: Record<string, string> = { ENOENT: 'There is no such file.', EISDIR: 'This is a folder.' };

function firmAt(address: string): Firms {
  // A whole URL is taken to the letter; the reader of lists would split it at a comma or a space.
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return [{ url: new URL(address).href }];
  if (fs.existsSync(address) && fs.statSync(address).isFile())
    throw new UsageError(`${address} is a file. To read firms from it, write --from ${address}.`);
  const { firms } = readFirmList(address);
  if (firms.length === 0) throw new UsageError(`"${address}" is not a web address of a firm.`);
  return firms;
}

/** 'Firm’s name from "Investor", Website from column 3.' */
function describeColumns<Role extends string>(
  { table, roles }: { table: Table; roles: Roles<Role> },
  labels: Record<Role, string>,
): string {
  const parts = roles.flatMap((role, index) => {
    const heading = table.header?.cells[index]?.text;
    return role ? `${labels[role]} from ${heading ? `"${heading}"` : `column ${index + 1}`}` : [];
  });
  return `${parts.join(', ')}${table.sheet ? `, on the sheet "${table.sheet}"` : ''}.`;
}

/** What `read` makes of a list's bytes. Whatever goes wrong is a wrong command, told with the file's name. */
async function withList<Result>(file: string, read: (bytes: Buffer) => Promise<Result>): Promise<Result> {
  try {
    // One byte past the limit is enough for the reader to refuse it.
    return await read(await buffer(fs.createReadStream(file, { end: LIMITS.listBytes })));
  } catch (error) {
    throw new UsageError(`${file}: ${FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}`);
  }
}

const firmsIn = (list: string, terminal: Terminal): Promise<Firms> =>
  withList(list, async (bytes) => {
    const { firms, skipped, columns } = readFirmList(await openList(bytes));
    for (const { line, text, reason } of skipped)
      terminal.warn(`Skipped line ${line} of ${list} ("${text}"): ${reason}.`);
    if (firms.length === 0) throw new Error("It holds no web address of a firm's own site.");
    if (columns) terminal.say(`${list}: ${describeColumns(columns, FIRM_ROLES)}`);
    return firms;
  });

/** The bytes of a list of companies, once it is known to be readable. */
export const companyListIn = (list: string, terminal: Terminal): Promise<Buffer> =>
  withList(list, async (bytes) => {
    terminal.say(`${list}: ${describeColumns(readCompanyList(await openList(bytes)), COMPANY_ROLES)}`);
    return bytes;
  });

/** The firms that the command names, by address and in files. */
export async function firmsNamed({ addresses, lists }: Options, terminal: Terminal): Promise<Firms> {
  const firms = addresses.flatMap(firmAt);
  return firms.concat(...(await Promise.all(lists.map((list) => firmsIn(list, terminal)))));
}
