import { type Decided, decide, requireRecords } from './decide';

/** Records a person's word on whether the records `ids` and the records `otherIds` are of one company. */
export async function answerSameCompany(ids: string[], otherIds: string[], same: boolean): Promise<Decided> {
  if (ids.some((id) => otherIds.includes(id))) throw new Error('A record cannot be compared with itself.');
  return decide(await requireRecords([...ids, ...otherIds]), (common, { stored }) => [
    { ...common, action: 'link', same, side: otherIds.includes(stored.id) ? 1 : 0 },
  ]);
}
