import { signal } from '@preact/signals';
import type { Run } from '../../../lib/model/run';
import { getSettings } from '../../../lib/storage/settings';
import { Button } from '../../shared/button';
import { Notice } from '../../shared/notice';
import { useLive } from '../../shared/use-live';
import { countOf } from '../../shared/wording';
import { backUp, task } from './backup-task';

/** Collecting this many companies again would cost real time. */
const WORTH_A_BACKUP = 200;
const DECLINED = 'backup-declined-at';

const declinedAt = signal(Number(localStorage.getItem(DECLINED)));

function decline(): void {
  declinedAt.value = Date.now();
  localStorage.setItem(DECLINED, String(declinedAt.value));
}

/** Offers a backup once much has been collected since the last one, and the collecting is over. */
export function BackupOffer({ runs }: { runs: Run[] }) {
  const settings = useLive(getSettings, []);
  if (!settings || runs.some(({ state }) => state === 'running')) return null;
  const since = Math.max(settings.lastBackupAt ?? 0, declinedAt.value);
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
      <Button compact variant="quiet" onClick={decline}>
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
