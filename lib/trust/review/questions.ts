import type { Field } from '../../model/fields';
import { type Cause, type Concern, causeKey, RECORD_CAUSES, type RecordCause } from '../../model/question';
import type { Holding } from '../../model/record';
import { compareText, countWhere, groupBy } from '../../text/grouping';
import { isListed } from '../history/decisions';

/** A question is worth a person's time where its answer is expected to mend this many rows. */
const WORTH_ASKING = 1;
/** One green record in this many is audited, a few at a time. */
const AUDIT = { oneIn: 50, atOnce: 3 };

export interface QuestionRow {
  holding: Holding;
  /** Absent where the cause is about the whole record. */
  concern?: Concern;
}

/** All the records of one firm that have one cause for doubt. */
export interface Question {
  key: string;
  /** The audit alone has none: it is one question for all firms. */
  investorId?: string;
  cause: Cause;
  field?: Field;
  rows: QuestionRow[];
  isWorthAsking: boolean;
}

const isLow = ({ confidence, state }: Holding, threshold: number): boolean =>
  confidence < threshold && state !== 'human_reviewed';

/** The concern that does most to keep the record low. */
const chiefConcern = ({ concerns = [] }: Holding): Concern | undefined =>
  concerns.filter(({ value }) => value === undefined).sort((a, b) => b.risk - a.risk)[0];

function recordCauseOf(holding: Holding, threshold: number): RecordCause | undefined {
  const { state, flags, rejected } = holding;
  if (rejected) return flags.includes('opposing-decisions') ? 'opposing-decisions' : undefined;
  if (state === 'disputed') return 'disputed';
  const flagged = RECORD_CAUSES.find((cause) => flags.some((flag) => flag === cause));
  return flagged ?? (isLow(holding, threshold) && !chiefConcern(holding) ? 'low-confidence' : undefined);
}

function questionsOfFirm(investorId: string, holdings: Holding[], threshold: number): Question[] {
  const rows = holdings.flatMap((holding): (QuestionRow & Pick<Question, 'cause' | 'field'>)[] => {
    const cause = holding.removedAt && !holding.rejected ? undefined : recordCauseOf(holding, threshold);
    const concerns = (isListed(holding) && holding.concerns) || [];
    return [
      ...(cause ? [{ holding, cause }] : []),
      ...concerns.map((concern) => ({ holding, concern, cause: concern.cause, field: concern.field })),
    ];
  });
  return [...groupBy(rows, (row) => [causeKey(row)])].map(([key, own]) => ({
    key: `${investorId} ${key}`,
    investorId,
    cause: own[0].cause,
    field: own[0].field,
    rows: own,
    isWorthAsking:
      own.reduce((sum, { concern }) => sum + (concern?.risk ?? 1), 0) >= WORTH_ASKING ||
      own.some(({ holding, concern }) => isLow(holding, threshold) && concern === chiefConcern(holding)),
  }));
}

/** Ids are hashes, so the lowest are a random sample, and the same one each time. */
function auditOf(holdings: Holding[]): Question[] {
  const green = holdings.filter((holding) => holding.badge === 'green' && isListed(holding));
  // The few that are asked about are found without sorting all, which every update of the sidebar would wait for.
  let lowest: Holding[] = [];
  for (const holding of green) {
    const last = lowest[AUDIT.atOnce - 1];
    if (holding.reviewed || (last && last.id < holding.id)) continue;
    lowest = [...lowest, holding].sort((a, b) => compareText(a.id, b.id)).slice(0, AUDIT.atOnce);
  }
  const sampled = Math.round(green.length / AUDIT.oneIn);
  const rows = lowest
    .filter(({ id }) => countWhere(green, (other) => other.id < id) < sampled)
    .map((holding) => ({ holding }));
  return rows.length > 0 ? [{ key: 'audit', cause: 'audit', rows, isWorthAsking: true }] : [];
}

/**
 * One question for each firm and cause, those with the most rows first and the audit last. Removed records need no
 * look, nor do rejected ones unless somebody else confirmed them. A record under the threshold is always asked about.
 */
export function questionsOf(holdings: Holding[], threshold: number): Question[] {
  const questions = [...groupBy(holdings, ({ investorId }) => [investorId])].flatMap(([investorId, own]) =>
    questionsOfFirm(investorId, own, threshold),
  );
  questions.sort((a, b) => b.rows.length - a.rows.length || compareText(a.key, b.key));
  return [...questions, ...auditOf(holdings)];
}
