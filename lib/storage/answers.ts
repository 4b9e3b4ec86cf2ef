import type { Decision } from '../model/decision';
import { FIELDS, type Field, LIST_SEPARATOR } from '../model/fields';
import { COLUMN_CAUSES, type Concern, causeKey } from '../model/question';
import type { StoredRecord } from '../model/stored-record';
import { activeDecisions, isListed } from '../trust/history/decisions';
import { type Decided, decide, editOf, requireRecords, typedValue } from './decide';
import { holdingsOf } from './holdings';

/** What a person says of the values that a question is about. Without `to`, they are dropped. */
interface Assignment {
  /** The question's `causeKey`. */
  cause: string;
  to?: Field;
  /** It answers the whole question, and not some of its rows. */
  isWhole: boolean;
}

/** Names and links are judged row by row, so an answer on some says nothing of the next. */
const isOfColumn = ({ cause, field }: Concern): boolean =>
  COLUMN_CAUSES.some((each) => each === cause) &&
  field !== undefined &&
  field !== 'name' &&
  FIELDS[field].type !== 'url';

const inFormOf = (field: Field, value: string): string =>
  typedValue(field, FIELDS[field].type === 'list' ? value : value.replaceAll(LIST_SEPARATOR, ', '));

/** By record id, the concern of the firm's listed records that has this cause. */
async function concernsWith(investorId: string, cause: string): Promise<Map<string, Concern>> {
  const holdings = (await holdingsOf(investorId)).filter(isListed);
  return new Map(
    holdings.flatMap(({ id, concerns = [] }) =>
      concerns.filter((concern) => causeKey(concern) === cause).map((concern) => [id, concern]),
    ),
  );
}

function assignValues(
  storedRecords: StoredRecord[],
  concerns: Map<string, Concern>,
  { cause, to, isWhole }: Assignment,
  decisionId?: string,
): Promise<Decided> {
  return decide(
    storedRecords,
    (common, record): Decision[] => {
      const concern = concerns.get(record.stored.id);
      const field = concern?.field;
      const value = field && (concern.value ?? record.values[field]);
      if (!value) return [];
      if (field === 'name' && to !== field)
        throw new Error('A company needs a name. Reject the record to leave it out.');
      if (to !== field && record.corrections[field]) {
        const moved = to && !record.values[to] ? [editOf(common, record, to, inFormOf(to, value))] : [];
        return [editOf(common, record, field, ''), ...moved];
      }
      const target = to && { to: { field: to, value: to === field ? value : inFormOf(to, value) } };
      return [
        { ...common, action: 'assign', field, value, ...target, ...(isWhole && isOfColumn(concern) && { cause }) },
      ];
    },
    decisionId,
  );
}

/** Answers a question about values, for those of these records of one firm that it is still open for. */
export async function assign(ids: string[], assignment: Assignment): Promise<Decided> {
  const storedRecords = await requireRecords(ids);
  const concerns = await concernsWith(storedRecords[0]?.investorId ?? '', assignment.cause);
  const open = storedRecords.filter(({ id }) => concerns.has(id));
  if (open.length === 0) throw new Error('That question has been settled in the meantime. Nothing was changed.');
  return assignValues(open, concerns, assignment);
}

export const confirmCompanies = async (ids: string[]): Promise<Decided> =>
  decide(await requireRecords(ids), (common) => [{ ...common, action: 'confirm-company' }]);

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

/**
 * Gives the answers on whole columns to the rows that have joined those columns since, as part of the same decision, so
 * that one undo takes all back. Pass all the firm's stored records. A row for which the answer was undone stays as it is.
 */
export async function extendAnswers(investorId: string, storedRecords: StoredRecord[]): Promise<void> {
  const answers = activeDecisions({ decisions: storedRecords.flatMap(({ decisions }) => decisions) }, 'assign');
  for (const [cause, { id, to }] of new Map(answers.map((answer) => [answer.cause, answer]))) {
    if (!cause) continue;
    const concerns = await concernsWith(investorId, cause);
    const open = (await requireRecords([...concerns.keys()])).filter(
      ({ decisions }) => !decisions.some((each) => each.id === id && each.undoneAt),
    );
    if (open.length > 0) await assignValues(open, concerns, { cause, to: to?.field, isWhole: true }, id);
  }
}
