import { FIELDS, type Field, LIST_SEPARATOR } from '../../model/fields';
import type { Finding, Receipt } from '../../model/finding';
import { groupBy } from '../../text/grouping';
import { squash } from '../../text/normalise';
import { BROAD_STAGES, LISTING_WORDS } from '../../vocabulary/deals';
import { wordsOf } from '../../vocabulary/words';
import { type Fact, LIKELY } from '../fields/facts';
import { isOfKind } from '../fields/kinds';
import { isArea, isRegion } from '../fields/places';
import { PRIORITY } from './labeller';

/** A fact, with where it stands and how sure its reading is. */
export interface Claim extends Fact {
  receipt: Receipt;
  priority: number;
  /** The key of its column. */
  column?: string;
}

/** A text with this many characters besides the words that state a fact is a sentence about more. */
const SENTENCE = 40;

/** The chance of a value that rests on its own words, and on no judgement of its column. */
const UNJUDGED = { stated: 0.98, inferred: 0.9 };

/** Facts read out of a sentence are inferred, however sure its column is, and cite their own words. */
export function claimsOf(facts: Fact[], receipt: Receipt, priority: number, column?: string): Claim[] {
  return facts.map((found) => {
    const isPart = found.quote !== undefined && receipt.pointer === undefined && receipt.attribute === undefined;
    const inSentence = found.quote !== undefined && receipt.quote.length > found.quote.length + SENTENCE;
    return {
      field: found.field,
      value: found.value,
      quote: found.quote,
      employer: found.employer,
      chance: found.chance,
      column,
      receipt: isPart ? { ...receipt, quote: (found.quote ?? '').slice(0, receipt.quote.length) } : receipt,
      priority: inSentence ? PRIORITY.inferred : priority,
    };
  });
}

/** A filter's "Europe" says less than a town, and "Early stage" less than a round. */
const isBroad = ({ field, value }: Claim): boolean =>
  field === 'location' ? isRegion(value) : field === 'stage' && BROAD_STAGES.has(wordsOf(value).replace(' stage', ''));

function outranks(claim: Claim, other: Claim): boolean {
  const [least, most] = [Math.min(claim.priority, other.priority), Math.max(claim.priority, other.priority)];
  if (least <= PRIORITY.inferred || most === PRIORITY.chosen) return claim.priority > other.priority;
  // Every card of a list can say "Active" by default; a word of an exit is about this company.
  if (claim.field === 'status' && claim.value !== other.value) {
    // An investor may go on holding a company that went public.
    const exit = claim.value === 'exited' ? claim : other;
    return (claim === exit) !== LISTING_WORDS.test(wordsOf(exit.quote ?? exit.receipt.quote));
  }
  return most < PRIORITY.labelled && isBroad(claim) !== isBroad(other)
    ? isBroad(other)
    : claim.priority > other.priority;
}

/** The values as one, with each of their parts once, in its first spelling. */
export function joinDistinct(values: { value: string }[], separator: string): string {
  const parts = values.flatMap(({ value }) => value.split(separator));
  return [...groupBy(parts, (part) => [squash(part)]).values()].map(([part]) => part).join(separator);
}

/** The entries of a list, and the town and country or the rounds that a card gives apart. */
function joined(best: Claim, claims: Claim[]): string {
  if (claims.length === 1) return best.value;
  const isList = FIELDS[best.field].type === 'list';
  const placeOf = ({ column }: Claim): string | undefined => column?.split('#')[0];
  const belongs = (claim: Claim): boolean =>
    isList ||
    (best.field === 'location'
      ? !isArea(best.value) && isArea(claim.value) && !isBroad(claim)
      : best.field === 'stage' && placeOf(claim) === placeOf(best));
  const peers = claims.filter((claim) => claim === best || (claim.priority === best.priority && belongs(claim)));
  if (peers.length === 1 || best.priority === PRIORITY.inferred) return best.value;
  return joinDistinct(peers, isList ? LIST_SEPARATOR : ', ');
}

type Chosen = Required<Pick<Finding, 'values' | 'chances'>> & Pick<Finding, 'doubts'> & { inferred: Field[] };

/** One value for each field from the surest claims, its column's chance, and the doubts about fields that stay empty. */
export function chooseValues(claims: Claim[]): Chosen {
  const chosen: Chosen = { values: {}, chances: {}, inferred: [] };
  const ofKind = claims.filter(({ field, value, quote }) => quote === undefined || isOfKind(field, value));
  for (const [field, all] of groupBy(ofKind, (claim) => [claim.field])) {
    const likely = all.filter(({ chance = 1 }) => chance >= LIKELY);
    const rivals = likely.length > 0 ? likely : all;
    const best = rivals.reduce((other, claim) => (outranks(claim, other) ? claim : other));
    const { receipt, column, chance } = best;
    const value = joined(best, rivals);
    if (likely.length > 0) {
      chosen.values[field] = { value, receipt };
      const isInferred = best.priority <= PRIORITY.inferred;
      chosen.chances[field] = chance ?? (isInferred ? UNJUDGED.inferred : UNJUDGED.stated);
      if (isInferred) chosen.inferred.push(field);
    } else if (column !== undefined && chance)
      chosen.doubts = [...(chosen.doubts ?? []), { field, value, receipt, column, chance }];
  }
  const status = chosen.values.status?.value;
  // In the story of an exit, a stake is the buyer's.
  const isBuyers = status === 'exited' && chosen.inferred.includes('ownership');
  const unfitting: Field[] = status === 'active' ? ['exitYear', 'acquirer'] : isBuyers ? ['ownership'] : [];
  for (const field of unfitting) {
    delete chosen.values[field];
    delete chosen.chances[field];
  }
  return chosen;
}
