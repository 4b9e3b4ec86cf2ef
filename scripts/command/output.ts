import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { ID_HEADER } from '../../lib/exchange/crm-presets';
import { COMPANION_NAMES, type Companion, FORMATS, formatOfFile } from '../../lib/exchange/formats';
import { messageOf } from '../../lib/text/parse';
import { Failure } from '../driver/failure';
import { type Options, UsageError } from './options';

function withSuffix(file: string, suffix: string): string {
  const format = formatOfFile(file);
  const cut = file.length - (format ? FORMATS[format].ending : path.extname(file)).length;
  return file.slice(0, cut) + suffix + file.slice(cut);
}

/** Finds out before a long collection that its result would have nowhere to go. */
export function checkOutput({ out, lists, match }: Options, folder: string): void {
  const existing = out !== undefined && fs.existsSync(out);
  if (existing && fs.statSync(out).isDirectory()) throw new UsageError(`--out needs a file, and ${out} is a folder.`);
  if (existing && lists.some((list) => fs.realpathSync(list) === fs.realpathSync(out)))
    throw new UsageError(`--out would overwrite the list of firms, ${out}.`);
  if (existing && match && fs.realpathSync(match) === fs.realpathSync(out))
    throw new UsageError(`--out would overwrite the list of companies, ${out}.`);
  try {
    if (out) fs.mkdirSync(path.dirname(out), { recursive: true });
    fs.accessSync(existing ? out : out ? path.dirname(out) : folder, fs.constants.W_OK);
  } catch (error) {
    throw new UsageError(`${out ?? folder} cannot be written (${messageOf(error)}).`);
  }
}

/** Where a further file of a CRM preset goes. */
export const companionName = (file: string, kind: Companion): string => withSuffix(file, `-${kind}`);

/** `file`, or else the first of `file-2`, `file-3`… of which neither the file nor a companion exists yet. */
export function unusedName(file: string): string {
  const isTaken = (name: string) =>
    fs.existsSync(name) || COMPANION_NAMES.some((kind) => fs.existsSync(companionName(name, kind)));
  let name = file;
  for (let number = 2; isTaken(name); number++) name = withSuffix(file, `-${number}`);
  return name;
}

/** Removes what an earlier export left beside a file, which would pass for part of the new one. Says whether it did. */
export function removeCompanion(file: string): boolean {
  const isOurs =
    fs.statSync(file, { throwIfNoEntry: false })?.isFile() &&
    fs.readFileSync(file, 'utf8').split('\n', 1)[0]?.includes(`"${ID_HEADER}"`);
  if (isOurs) fs.rmSync(file);
  return Boolean(isOurs);
}

/** An earlier file stays whole unless the new one has been written in full. */
export async function writeWhole(file: string, bytes: Buffer): Promise<void> {
  try {
    const isDevice = fs.statSync(file, { throwIfNoEntry: false })?.isFile() === false;
    await (isDevice ? fs.promises.writeFile(file, bytes) : writeFileAtomic(file, bytes));
  } catch (error) {
    throw new Failure(`${file} could not be written (${messageOf(error)}). The records are kept in the profile.`);
  }
}
