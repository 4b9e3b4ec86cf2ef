import { BACKUP_FORMAT, BACKUP_VERSION, type BackupEntry } from '../../model/backup';
import { LIMITS } from '../../model/limits';
import { LimitError } from '../../page/limits';
import { type BackupPart, storedParts } from '../../storage/backup';
import { unpackEvidence } from '../../storage/evidence';
import { fileStem } from '../files';
import { packLines, toBase64 } from './lines';

async function* entriesOf(part: BackupPart): AsyncGenerator<BackupEntry> {
  if ('settings' in part) yield { type: 'settings', ...part };
  else if ('watchlist' in part) yield { type: 'watchlist', ...part };
  else if ('mark' in part) {
    // A longer line could not be restored. Without its mark, a firm's rows are only exported once more.
    if (part.mark.rows.length < LIMITS.pageBytes) yield { type: 'export', ...part };
  } else if ('evidence' in part) {
    // A page that is damaged here would have the whole backup refused on the day it is needed.
    const sound = await unpackEvidence(part.evidence).catch(() => undefined);
    if (sound) yield { type: 'evidence', evidence: { ...part.evidence, gzip: toBase64(part.evidence.gzip) } };
  } else {
    const { investor, dossiers: storedRecords, changes, reports, runs } = part.firm;
    yield { type: 'firm', investor };
    for (const stored of storedRecords) yield { type: 'record', dossier: stored };
    for (const change of changes) yield { type: 'change', change };
    for (const report of reports) yield { type: 'report', report };
    for (const run of runs) yield { type: 'run', run };
  }
}

async function* backupLines(onFirm?: () => void): AsyncGenerator<string> {
  yield JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, createdAt: new Date() });
  let entries = 0;
  for await (const part of storedParts()) {
    for await (const entry of entriesOf(part)) {
      entries++;
      yield JSON.stringify(entry);
    }
    if ('firm' in part) onFirm?.();
  }
  yield JSON.stringify({ type: 'end', entries } satisfies BackupEntry);
}

/** Everything that is stored but the AI endpoint and its key, as gzipped JSON lines. `onFirm` follows each firm. */
export async function writeBackup(onFirm?: () => void): Promise<File> {
  const packed = await packLines(backupLines(onFirm));
  if (packed.size > LIMITS.backupBytes) {
    throw new LimitError('The backup would be larger than Assay can restore. Delete firms that you no longer need.');
  }
  return new File([packed], `${fileStem('backup')}.jsonl.gz`, { type: 'application/gzip' });
}
