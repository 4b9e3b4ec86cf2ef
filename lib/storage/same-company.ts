import { type Decided, decide, requireRecords } from './decide';

/** Records a person's word on whether the records `ids` and the records `otherIds` are of one company. */
export async function answerSameCompany(ids: string[], otherIds: string[], same: boolean): Promise<Decided> {
  if (ids.some((id) => otherIds.includes(id))) throw new Error('A record cannot be compared with itself.');
  const records = await requireRecords([...ids, ...otherIds]);
  const sideOf = (id: string) => (otherIds.includes(id) ? 1 : 0);
  return decide(records, (common, { stored }) => {
    const side = sideOf(stored.id);
    const others = records.filter(({ id }) => sideOf(id) !== side).map(({ investorId }) => investorId);
    return [{ ...common, action: 'link', same, side, others }];
  });
}
