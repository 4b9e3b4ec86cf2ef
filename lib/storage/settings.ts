import { DEFAULT_SETTINGS, type Settings } from '../model/settings';
import { db } from './database';

const KEY = 'user';

export async function getSettings(): Promise<Settings> {
  return { ...DEFAULT_SETTINGS, ...(await db.settings.get(KEY)) };
}

/** Stores only what the user has set, so that the other settings follow the defaults of later releases. */
export async function putSettings(settings: Partial<Settings>): Promise<void> {
  await db.settings.put({ ...(await db.settings.get(KEY)), ...settings }, KEY);
}
