import { effect, signal } from '@preact/signals';
import { saveFile } from '../../../lib/exchange/files';
import { askWorker } from '../../../lib/platform/messages';
import { countOf } from '../../../lib/text/counts';
import { messageOf } from '../../../lib/text/parse';
import { command } from '../../shared/decide';
import type { NoticeProps } from '../../shared/notice';
import { attempt, showToast } from '../../shared/toasts';
import { formatBytes } from '../../shared/wording';
import { firms, isRestoring } from '../library';

const STAGES = { writing: 'Writing the backup', checking: 'Checking the file', merging: 'Merging' };

/** The backup or restore that is under way. It goes on while the user looks at other screens. */
export const task = signal<{ stage: keyof typeof STAGES; label: string; share: number } | undefined>(undefined);
export const restoreOutcome = signal<{ kind: NoticeProps['kind']; title: string; text: string } | undefined>(undefined);

effect(() => {
  isRestoring.value = task.value?.stage === 'merging';
  window.onbeforeunload = task.value ? (event) => event.preventDefault() : null;
});

function report(stage: keyof typeof STAGES, share: number): void {
  if (task.value?.stage !== stage || share - task.value.share > 0.005)
    task.value = { stage, label: STAGES[stage], share };
}

export async function backUp(): Promise<void> {
  const lastBackupAt = Date.now();
  let written = 0;
  report('writing', 0);
  await attempt(async () => {
    const { writeBackup } = await import('../../../lib/exchange/backup/write-backup');
    const file = await writeBackup(() => report('writing', ++written / (firms.value?.length || 1)));
    saveFile(file);
    showToast(`Backed up to ${file.name} (${formatBytes(file.size)}).`);
    await command('saveSettings', { lastBackupAt });
  });
  task.value = undefined;
}

export async function restore(file: File): Promise<void> {
  restoreOutcome.value = undefined;
  report('checking', 0);
  try {
    const { restoreBackup } = await import('../../../lib/exchange/backup/restore-backup');
    const { firms, records, pages } = await restoreBackup(file, report);
    const text = `${countOf(firms, 'firm')}, ${countOf(records, 'record')} and ${countOf(pages, 'stored page')} were merged with what was here.`;
    restoreOutcome.value = { kind: 'success', title: 'Restored.', text };
  } catch (error) {
    const title =
      task.value?.stage === 'merging'
        ? 'Only part was restored. Restoring again completes it.'
        : 'Nothing was changed.';
    restoreOutcome.value = { kind: 'error', title, text: messageOf(error) };
  }
  task.value = undefined;
  await askWorker('restored', {});
}
