import { restoreBackup } from '../../lib/exchange/backup/restore-backup';
import { writeBackup } from '../../lib/exchange/backup/write-backup';
import { db } from '../../lib/storage/database';

/** All tables as they stand. One database plays several profiles by loading each in turn. */
export const saveProfile = () =>
  db.transaction('r', db.tables, () =>
    Promise.all(db.tables.map(async (table) => [await table.toArray(), await table.toCollection().primaryKeys()])),
  );

/** Without an argument, an empty profile. The clock runs on. */
export const loadProfile = (profile = []) =>
  db.transaction('rw', db.tables, () =>
    Promise.all(
      db.tables.map(async (table, index) => {
        const [rows = [], keys = []] = profile[index] ?? [];
        await table.clear();
        await table.bulkAdd(rows, table.schema.primKey.keyPath ? undefined : keys);
      }),
    ),
  );

/** Does `work` in another profile and comes back. It gives that profile's backup. */
export async function colleaguesBackup(work, startingFrom = undefined) {
  const own = await saveProfile();
  await loadProfile();
  if (startingFrom) await restoreBackup(startingFrom);
  await work();
  const backup = await writeBackup();
  await loadProfile(own);
  return backup;
}
