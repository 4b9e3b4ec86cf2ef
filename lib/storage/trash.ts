import { db } from './database';

export interface DeletedFirm {
  trashId: string;
  name: string;
  records: number;
  deletedAt: number;
}

/** The firms that can still be brought back, the latest first. */
export async function deletedFirms(): Promise<DeletedFirm[]> {
  const firms: DeletedFirm[] = [];
  await db.trash
    .orderBy('deletedAt')
    .reverse()
    .each(({ id, firm, deletedAt }) => {
      firms.push({ trashId: id, name: firm.investor.name, records: firm.dossiers.length, deletedAt });
    });
  return firms;
}
