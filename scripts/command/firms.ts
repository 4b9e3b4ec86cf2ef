import fs from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { FIRM_ROLES } from '../../lib/exchange/lists/firm-columns';
import { type FirmList, readFirmList } from '../../lib/exchange/lists/firm-list';
import { openList } from '../../lib/exchange/lists/source';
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
function describeColumns({ table, roles }: NonNullable<FirmList['columns']>): string {
  const parts = roles.flatMap((role, index) => {
    const heading = table.header?.cells[index]?.text;
    return role ? `${FIRM_ROLES[role]} from ${heading ? `"${heading}"` : `column ${index + 1}`}` : [];
  });
  return `${parts.join(', ')}${table.sheet ? `, on the sheet "${table.sheet}"` : ''}.`;
}

async function firmsIn(list: string, terminal: Terminal): Promise<Firms> {
  try {
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = await buffer(fs.createReadStream(list, { end: LIMITS.firmListBytes }));
    const { firms, skipped, columns } = readFirmList(await openList(bytes));
    for (const { line, text, reason } of skipped)
      terminal.warn(`Skipped line ${line} of ${list} ("${text}"): ${reason}.`);
    if (firms.length === 0) throw new Error("It holds no web address of a firm's own site.");
    if (columns) terminal.say(`${list}: ${describeColumns(columns)}`);
    return firms;
  } catch (error) {
    throw new UsageError(`${list}: ${FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}`);
  }
}

/** The firms that the command names, by address and in files. */
export async function firmsNamed({ addresses, lists }: Options, terminal: Terminal): Promise<Firms> {
  const firms = addresses.flatMap(firmAt);
  return firms.concat(...(await Promise.all(lists.map((list) => firmsIn(list, terminal)))));
}
