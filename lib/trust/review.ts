import type { Holding, ReviewItem, ReviewReason } from '../model/record';
import { compareText, groupBy } from '../text/grouping';
import { isListed } from './history/decisions';

const SPOT_CHECKS = 3;
/** One green record in this many is audited, and at least one of each firm that has `FEWEST_FOR_AUDIT`. */
const AUDIT_ONE_IN = 50;
const FEWEST_FOR_AUDIT = 10;
const URGENCY: ReviewReason[] = ['disputed', 'flagged', 'low-confidence', 'spot-check', 'audit'];

/** Ids are hashes, so the lowest are a random sample, and the same one each time. */
const sample = (holdings: Holding[], size: number): Holding[] =>
  holdings.sort((a, b) => compareText(a.id, b.id)).slice(0, size);

function faultOf({ state, flags, confidence, reviewed }: Holding, threshold: number): ReviewReason | undefined {
  if (state === 'disputed') return 'disputed';
  // A person cannot close `incomplete` without a link, so having looked is enough.
  // A held drop is one question about the firm, not one about each record.
  if (flags.some((flag) => flag !== 'drop-pending' && (flag !== 'incomplete' || !reviewed))) return 'flagged';
  return confidence < threshold && state !== 'human_reviewed' ? 'low-confidence' : undefined;
}

/** A list needs a spot check where a fallback tier read it, or where the checks left rows of it short of green. */
function needsSpotCheck({ method, badge, reviewed }: Holding): boolean {
  if (method === 'manual' || method.startsWith('ai-')) return false;
  return method.includes('fallback') || badge !== 'green' || reviewed === true;
}

/** A record with a question of its own is shown with that question. A missing link is the whole list's trait. */
const standsForList = ({ state, flags }: Holding): boolean =>
  state !== 'disputed' && flags.every((flag) => flag === 'incomplete');

/** What a person should look at, the most urgent first. Removed records need no look, nor do rejected ones unless somebody else confirmed them. */
export function reviewQueueOf(holdings: Holding[], threshold: number): ReviewItem[] {
  const listed = holdings.filter(isListed);
  const reasons = new Map<Holding, ReviewReason>();
  const ask = (holding: Holding, reason?: ReviewReason) => reason && reasons.set(holding, reason);
  for (const holding of listed) ask(holding, faultOf(holding, threshold));
  for (const holding of holdings)
    if (holding.rejected && holding.flags.includes('opposing-decisions')) ask(holding, 'flagged');
  for (const firm of groupBy(listed, ({ investorId }) => [investorId]).values()) {
    for (const list of groupBy(firm.filter(needsSpotCheck), ({ method }) => [method]).values()) {
      for (const holding of sample(list.filter(standsForList), SPOT_CHECKS))
        if (!holding.reviewed) ask(holding, 'spot-check');
    }
    const green = firm.filter(({ badge }) => badge === 'green');
    const audits = green.length < FEWEST_FOR_AUDIT ? 0 : Math.ceil(green.length / AUDIT_ONE_IN);
    for (const holding of sample(green, audits)) if (!holding.reviewed && !reasons.has(holding)) ask(holding, 'audit');
  }
  const items = [...reasons].map(([holding, reason]) => ({ holding, reason }));
  return items.sort(
    (a, b) => URGENCY.indexOf(a.reason) - URGENCY.indexOf(b.reason) || a.holding.confidence - b.holding.confidence,
  );
}
