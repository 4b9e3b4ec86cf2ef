import type { BackupContents } from '../../model/backup';
import { type BackupPart, isEmptyProfile, mergeParts } from '../../storage/backup';
import { unpackEvidence } from '../../storage/evidence';
import { BackupError, readBackup } from './read-backup';

/** `share` runs from 0 to 1 in each stage. */
export type RestoreProgress = (stage: 'checking' | 'merging', share: number) => void;

async function checkBackup(file: Blob, onProgress?: RestoreProgress): Promise<BackupContents> {
  const contents = { firms: 0, records: 0, pages: 0 };
  for await (const part of readBackup(file, (share) => onProgress?.('checking', share))) {
    if ('firm' in part) {
      contents.firms++;
      contents.records += part.firm.dossiers.length;
    } else if ('evidence' in part) {
      contents.pages++;
      await unpackEvidence(part.evidence).catch(() => {
        throw new BackupError(`The backup is damaged: its copy of ${part.evidence.url} does not match its checksum.`);
      });
    }
  }
  return contents;
}

/** Each commit waits for the disk and has the screens read again, so about this many records are merged at once. */
const BATCH = 1000;
/** Stored pages can be large, so one counts as this many records. */
const RECORDS_A_PAGE = 50;

async function* inBatches(parts: AsyncIterable<BackupPart>): AsyncGenerator<BackupPart[]> {
  let batch: BackupPart[] = [];
  let size = 0;
  for await (const part of parts) {
    batch.push(part);
    size += 'firm' in part ? part.firm.dossiers.length : RECORDS_A_PAGE;
    if (size < BATCH) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  yield batch;
}

/**
 * Merges a backup into what is stored. The whole file is checked before anything is written, so a broken or newer
 * one changes nothing. Each firm is merged whole or not at all: after an interruption, restoring again completes it.
 */
export async function restoreBackup(file: Blob, onProgress?: RestoreProgress): Promise<BackupContents> {
  const contents = await checkBackup(file, onProgress);
  const intoEmptyProfile = await isEmptyProfile();
  let merged = 0;
  for await (const parts of inBatches(readBackup(file))) {
    await mergeParts(parts, intoEmptyProfile);
    for (const part of parts) merged += 'firm' in part ? part.firm.dossiers.length : Number('evidence' in part);
    onProgress?.('merging', merged / (contents.records + contents.pages || 1));
  }
  return contents;
}
