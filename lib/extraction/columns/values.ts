import { FIELDS, type Field, LIST_SEPARATOR } from '../../model/fields';
import type { Finding, Receipt } from '../../model/finding';
import { squash } from '../../text/normalise';
import type { Fact } from '../fields/facts';
import { isRegion } from '../fields/places';
import { PRIORITY } from './labeller';

/** A fact, with where it stands and how sure its reading is. */
export interface Claim extends Fact {
  receipt: Receipt;
  priority: number;
}

const MAX_QUOTE = 160;
/** Past this, a text is the company's story, and a shorter one describes it better. */
const GOOD_DESCRIPTION = 420;

/** Facts read out of a sentence are inferred, however sure its column is, and cite their own words. */
export function claimsOf(facts: Fact[], receipt: Receipt, priority: number): Claim[] {
  return facts.map((found) => {
    const isPart = found.quote !== undefined && receipt.pointer === undefined && receipt.attribute === undefined;
    const inSentence = found.quote !== undefined && receipt.quote.length > found.quote.length + 40;
    return {
      ...found,
      receipt: isPart ? { ...receipt, quote: (found.quote ?? '').slice(0, MAX_QUOTE) } : receipt,
      priority: inSentence ? PRIORITY.inferred : priority,
    };
  });
}

function outranks(claim: Claim, other: Claim): boolean {
  if (
    claim.field === 'description' &&
    Math.max(claim.priority, other.priority) < PRIORITY.labelled &&
    Math.min(claim.priority, other.priority) > PRIORITY.inferred
  ) {
    return (
      claim.value.length <= GOOD_DESCRIPTION && claim.value.length > other.value.length * 2 && other.value.length < 70
    );
  }
  if (
    claim.field === 'location' &&
    isRegion(claim.value) !== isRegion(other.value) &&
    Math.max(claim.priority, other.priority) < PRIORITY.labelled
  ) {
    return isRegion(other.value) && claim.priority > PRIORITY.inferred;
  }
  // Every card of a list can say "Active" by default; a word of an exit is about this company.
  if (
    claim.field === 'status' &&
    claim.value !== other.value &&
    Math.min(claim.priority, other.priority) > PRIORITY.inferred
  ) {
    // An investor may go on holding a company that went public.
    const exit = claim.value === 'exited' ? claim : other;
    const exitHolds = !/ipo|public|nasdaq|nyse/i.test(exit.quote ?? exit.receipt.quote);
    return (claim === exit) === exitHolds && other.priority < PRIORITY.chosen;
  }
  return claim.priority > other.priority;
}

function joined(claims: Claim[]): string {
  const parts = claims.flatMap((claim) => claim.value.split(LIST_SEPARATOR));
  return [...new Map(parts.map((part) => [squash(part), part])).values()].join(LIST_SEPARATOR);
}

/** One value for each field: the surest claim, and for a list all claims that are as sure. */
export function chooseValues(claims: Claim[]): { values: Finding['values']; inferred: Field[] } {
  const best = new Map<Field, Claim>();
  for (const claim of claims) {
    const other = best.get(claim.field);
    if (!other || outranks(claim, other)) best.set(claim.field, claim);
  }
  const values: Finding['values'] = {};
  for (const [field, claim] of best) {
    const joins = FIELDS[field].type === 'list' && claim.priority > PRIORITY.inferred;
    const peers = joins ? claims.filter((other) => other.field === field && other.priority === claim.priority) : [];
    values[field] = { value: peers.length > 1 ? joined(peers) : claim.value, receipt: claim.receipt };
  }
  if (values.status?.value === 'active') {
    delete values.exitYear;
    delete values.acquirer;
  }
  return {
    values,
    inferred: [...best.values()].filter((claim) => claim.priority <= PRIORITY.inferred).map((claim) => claim.field),
  };
}
