import type { Run } from '../../../lib/model/run';
import { countOf } from '../../../lib/text/counts';
import { declineBackup, useBackupSettledAt, WORTH_A_BACKUP } from '../../shared/backup-due';
import { Button } from '../../shared/button';
import { Notice } from '../../shared/notice';
import { backUp, task } from './backup-task';

/** Offers a backup once much has been collected since the last one, and the collecting is over. */
export function BackupOffer({ runs }: { runs: Run[] }) {
  const since = useBackupSettledAt();
  if (since === undefined || runs.some(({ state }) => state === 'running')) return null;

  const found = new Map<string, number>();
  for (const run of runs)
    if (run.updatedAt > since) found.set(run.investorId, Math.max(run.found, found.get(run.investorId) ?? 0));
  const collected = [...found.values()].reduce((sum, count) => sum + count, 0);
  if (collected < WORTH_A_BACKUP) return null;
  const actions = (
    <>
      <Button compact disabled={Boolean(task.value)} onClick={backUp}>
        {task.value ? `${task.value.label}…` : 'Back up now'}
      </Button>
      <Button compact variant="quiet" onClick={declineBackup}>
        Not now
      </Button>
    </>
  );
  return (
    <div class="banners">
      <Notice title={`${countOf(collected, 'company', 'companies')} collected and not backed up.`} actions={actions}>
        They are kept in this browser only, and uninstalling Assay erases them.
      </Notice>
    </div>
  );
}
