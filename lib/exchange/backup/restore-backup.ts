import type { BackupContents } from '../../model/backup';
import { isEmptyProfile, mergePart } from '../../storage/backup';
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

/**
 * Merges a backup into what is stored. The whole file is checked before anything is written, so a broken or newer
 * one changes nothing. Each firm is merged whole or not at all: after an interruption, restoring again completes it.
 */
export async function restoreBackup(file: Blob, onProgress?: RestoreProgress): Promise<BackupContents> {
  const contents = await checkBackup(file, onProgress);
  const intoEmptyProfile = await isEmptyProfile();
  let merged = 0;
  for await (const part of readBackup(file)) {
    await mergePart(part, intoEmptyProfile);
    merged += 'firm' in part ? part.firm.dossiers.length : Number('evidence' in part);
    onProgress?.('merging', merged / (contents.records + contents.pages || 1));
  }
  return contents;
}
