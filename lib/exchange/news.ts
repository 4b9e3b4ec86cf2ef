import { isHeld } from '../companies/company';
import type { Change } from '../model/collection';
import { LIST_SEPARATOR } from '../model/fields';
import type { Holding } from '../model/record';
import { groupBy } from '../text/grouping';
import { describeDifference } from './differences';
import type { InvestorNames } from './record-sheet';

/** A change in words: the `opening`, a colon, the company's name and the `rest`. */
export interface News {
  opening: string;
  name: string;
  rest: string;
  /** What the company does. */
  description?: string;
}

const OPENINGS: Record<Change['kind'], string> = {
  added: 'New at',
  exited: 'Exit at',
  changed: 'Changed at',
  removed: 'No longer listed at',
};
const HOLDERS_NAMED = 3;

function inWords(names: string[]): string {
  const more = names.length - HOLDERS_NAMED;
  return new Intl.ListFormat('en-GB').format(more > 1 ? [...names.slice(0, HOLDERS_NAMED), `${more} more`] : names);
}

function factsOf({ kind, fields }: Change, { stage, industry, exitYear }: Holding['values']): (string | undefined)[] {
  if (kind === 'added') return [stage, industry?.split(LIST_SEPARATOR)[0]];
  const isSaidElsewhere = (field: string) => kind === 'exited' && ['status', 'acquirer', 'exitYear'].includes(field);
  const differences = fields.filter(({ field }) => !isSaidElsewhere(field)).map(describeDifference);
  return [kind === 'exited' && exitYear ? `in ${exitYear}` : undefined, ...differences];
}

/** Words each change with what is known of its company now. Pass all linked records. */
export function newsWriter(records: readonly Holding[], names: InvestorNames): (change: Change) => News {
  const byId = new Map(records.map((record) => [record.id, record]));
  const active = records.filter((record) => isHeld(record) && record.values.status !== 'exited');
  const byCompany = groupBy(active, ({ companyId }) => [companyId]);
  const nameOf = (investorId: string) => names.get(investorId) ?? investorId;
  return (change) => {
    const { kind, name, investorId, recordId } = change;
    const { values = {}, companyId = '' } = byId.get(recordId) ?? {};
    const acquirer = kind === 'exited' && values.acquirer;
    const facts = [acquirer && `an exit for ${nameOf(investorId)}`, ...factsOf(change, values)].filter(Boolean);
    const holders = new Set(byCompany.get(companyId)?.map((record) => record.investorId));
    holders.delete(investorId);
    const others = inWords([...holders].map(nameOf).sort());
    const heldBy = others && `; ${kind === 'exited' || kind === 'removed' ? 'still' : 'also'} held by ${others}`;
    return {
      opening: acquirer ? `Acquired by ${acquirer}` : `${OPENINGS[kind]} ${nameOf(investorId)}`,
      name,
      rest: facts.map((fact) => `, ${fact}`).join('') + heldBy,
      description: values.description,
    };
  };
}

export const sentenceOf = ({ opening, name, rest }: News): string => `${opening}: ${name}${rest}`;

const HEADINGS: Record<Change['kind'], string> = {
  added: 'New',
  exited: 'Exits',
  removed: 'No longer listed',
  changed: 'Changed',
};
const WATCHED = 'On your watchlists';

/** Changes as plain text for a mail or a chat: those of watched companies first, then each kind under its heading. */
export function digestOf(
  title: string,
  changes: readonly Change[],
  newsOf: (change: Change) => News,
  isWatched: (change: Change) => boolean,
): string {
  const groups = groupBy(changes, (change) => [isWatched(change) ? WATCHED : HEADINGS[change.kind]]);
  const sections = [WATCHED, ...Object.values(HEADINGS)].flatMap((heading) => {
    const lines = groups.get(heading)?.map((change) => `• ${sentenceOf(newsOf(change))}`);
    return lines ? [`${heading} (${lines.length})`, ...lines].join('\n') : [];
  });
  return `${[title, ...sections].join('\n\n')}\n`;
}
