import { db } from '../../lib/storage/database';
import { unpack } from '../../lib/storage/packs';

/** The stored records of all firms. */
export const allStoredRecords = async () => unpack(await db.packs.toArray());
