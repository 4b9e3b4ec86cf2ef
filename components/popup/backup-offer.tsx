import type { Holding } from '../../lib/model/record';
import { openWorkbench } from '../../lib/platform/tabs';
import { declineBackup, useBackupSettledAt, WORTH_A_BACKUP } from '../shared/backup-due';
import { AdviceNotice } from '../shared/run-advice';

const OFFER = {
  kind: 'info' as const,
  text: 'Uninstalling Assay erases these records.',
  actions: [
    { label: 'Back up', perform: () => openWorkbench('#/backup') },
    { label: 'Not now', perform: async () => declineBackup() },
  ],
};

/** Offers a backup where many of the firm's records are newer than the last one. */
export function BackupOffer({ holdings }: { holdings: readonly Holding[] }) {
  const since = useBackupSettledAt() ?? Number.POSITIVE_INFINITY;
  const fresh = holdings.filter(({ firstSeenAt }) => firstSeenAt > since).length;
  return fresh >= WORTH_A_BACKUP ? <AdviceNotice advice={OFFER} /> : null;
}
