import { BACKUP_VERSION, type BackupEntry, backupEntrySchema, backupHeadSchema } from '../../model/backup';
import { LIMITS } from '../../model/limits';
import { LimitError } from '../../page/limits';
import type { BackupPart, FirmWithRuns } from '../../storage/backup';
import { parseJson } from '../../text/parse';
import { fromBase64, unpackLines } from './lines';

/** A file that cannot be restored. The message is a sentence for the user. */
export class BackupError extends Error {
  override name = 'BackupError';
}

const NOT_A_BACKUP =
  'This is not an Assay backup. Choose a file made with “Back up now”; an export cannot be restored.';
const CUT_SHORT = 'The backup is damaged or was cut short, perhaps by a download or copy that did not finish.';

const damaged = (line: number, how: string) => new BackupError(`The backup is damaged: line ${line} ${how}.`);

function checkHead(text: string): void {
  const head = backupHeadSchema.safeParse(parseJson(text)).data;
  if (!head) throw new BackupError(NOT_A_BACKUP);
  if (head.version > BACKUP_VERSION) {
    throw new BackupError(
      `This backup was made by a newer Assay: its format is ${head.version}, and this release reads up to ${BACKUP_VERSION}. Update Assay first.`,
    );
  }
}

function parseEntry(text: string, line: number): BackupEntry {
  const json = parseJson(text);
  if (json === undefined) throw damaged(line, 'is not whole');
  const { data, error } = backupEntrySchema.safeParse(json);
  if (!data) throw damaged(line, `has a wrong or missing “${error.issues[0]?.path.join('.') || 'type'}”`);
  return data;
}

async function* entriesOf(lines: AsyncIterable<string>): AsyncGenerator<[entry: BackupEntry, line: number]> {
  let line = 0;
  let entries: number | undefined;
  let ended = false;
  try {
    for await (const text of lines) {
      line++;
      if (!text.trim()) continue;
      if (ended) throw damaged(line, 'comes after the end');
      if (entries === undefined) {
        checkHead(text);
        entries = 0;
        continue;
      }
      const entry = parseEntry(text, line);
      ended = entry.type === 'end';
      if (entry.type === 'end' && entry.entries !== entries) {
        throw damaged(line, `counts ${entry.entries} entries, but there are ${entries}`);
      }
      entries++;
      yield [entry, line];
    }
  } catch (error) {
    // What is left is the complaint of gzip or of the text decoder, which no user could act on.
    if (error instanceof BackupError || error instanceof LimitError) throw error;
    throw new BackupError(entries === undefined ? `${NOT_A_BACKUP} If it is one, it is damaged.` : CUT_SHORT);
  }
  if (!ended) throw new BackupError(entries === undefined ? NOT_A_BACKUP : CUT_SHORT);
}

function decodeEvidence(base64: string, line: number): Uint8Array<ArrayBuffer> {
  try {
    return fromBase64(base64);
  } catch {
    throw damaged(line, 'holds a stored page that cannot be read');
  }
}

/** Reads a backup a part at a time, and throws a `BackupError` or `LimitError` on reaching anything wrong. */
export async function* readBackup(file: Blob, onProgress?: (share: number) => void): AsyncGenerator<BackupPart> {
  if (file.size > LIMITS.backupBytes) {
    throw new LimitError(`This file is larger than the ${LIMITS.backupBytes / 2 ** 30} GB that a backup may be.`);
  }
  let firm: FirmWithRuns | undefined;
  for await (const [entry, line] of entriesOf(unpackLines(file, onProgress))) {
    const owner = ({ investorId }: { investorId: string }) => {
      if (firm?.investor.id !== investorId) throw damaged(line, 'does not follow its firm');
      return firm;
    };
    if (entry.type === 'record') owner(entry.dossier).dossiers.push(entry.dossier);
    else if (entry.type === 'change') owner(entry.change).changes.push(entry.change);
    else if (entry.type === 'report') owner(entry.report).reports.push(entry.report);
    else if (entry.type === 'run') owner(entry.run).runs.push(entry.run);
    else {
      if (firm) yield { firm };
      firm =
        entry.type === 'firm'
          ? { investor: entry.investor, dossiers: [], changes: [], reports: [], runs: [] }
          : undefined;
      if (entry.type === 'settings') yield { settings: entry.settings };
      if (entry.type === 'watchlist') yield { watchlist: entry.watchlist };
      if (entry.type === 'export') yield { mark: entry.mark };
      if (entry.type === 'evidence')
        yield { evidence: { ...entry.evidence, gzip: decodeEvidence(entry.evidence.gzip, line) } };
    }
  }
}
