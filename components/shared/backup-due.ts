import { signal } from '@preact/signals';
import { getSettings } from '../../lib/storage/settings';
import { useLive } from './use-live';

/** Collecting this many companies again would cost real time. */
export const WORTH_A_BACKUP = 200;

const DECLINED = 'backup-declined-at';
const declinedAt = signal(Number(localStorage.getItem(DECLINED)));

export function declineBackup(): void {
  declinedAt.value = Date.now();
  localStorage.setItem(DECLINED, String(declinedAt.value));
}

/** When the user last made or declined a backup. Only what came later is worth an offer. Undefined while loading. */
export function useBackupSettledAt(): number | undefined {
  const settings = useLive(getSettings, []);
  return settings && Math.max(settings.lastBackupAt ?? 0, declinedAt.value);
}
