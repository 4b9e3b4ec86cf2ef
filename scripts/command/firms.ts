import fs from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { messageOf } from '../../components/shared/wording';
import { readFirmList } from '../../lib/exchange/firm-list';
import { LIMITS } from '../../lib/model/limits';
import type { FirmsOrder } from '../../lib/model/orders';
import { type Options, UsageError } from './options';
import type { Terminal } from './terminal';

type Firms = FirmsOrder['firms'];

function firmAt(address: string): Firms {
  const { firms } = readFirmList(address);
  if (firms.length > 0) return firms;
  const hint = fs.existsSync(address) ? ` To read a file of firms, write --from ${address}.` : '';
  throw new UsageError(`"${address}" is not a web address.${hint}`);
}

async function firmsIn(list: string, terminal: Terminal): Promise<Firms> {
  try {
    // One byte past the limit is enough for the reader to refuse it.
    const { firms, skipped } = readFirmList(await buffer(fs.createReadStream(list, { end: LIMITS.firmListBytes })));
    for (const { line, text, reason } of skipped)
      terminal.warn(`${list}, line ${line} ("${text}") is skipped. ${reason}`);
    if (firms.length === 0) throw new Error('It holds no web address.');
    return firms;
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new UsageError(`${list}: ${isMissing ? 'There is no such file.' : messageOf(error)}`);
  }
}

/** The firms that the command names, by address and in files. */
export async function firmsNamed({ addresses, lists }: Options, terminal: Terminal): Promise<Firms> {
  const firms = addresses.flatMap(firmAt);
  return firms.concat(...(await Promise.all(lists.map((list) => firmsIn(list, terminal)))));
}
