import type { Field } from '../../model/fields';
import type { Finding } from '../../model/finding';
import type { ListChoice, ListSummary } from '../../model/lists';
import { shareOf } from '../../text/grouping';
import { soundsLikeIndustry } from '../fields/industries';
import { readTag } from '../fields/read-topic';
import type { Structure } from '../lists/read-structure';
import { keyOf } from './compare';
import { hasBackedName } from './reconcile';

type Chosen = ListChoice[number];

/** The labeller gives a column one of these only on evidence: its cells are people, places, years or rounds. */
const RECOGNISED: (Field | undefined)[] = [
  'ceo',
  'founders',
  'location',
  'status',
  'stage',
  'investmentYear',
  'foundedYear',
  'exitYear',
  'acquirer',
  'fund',
  'ownership',
];
const MOST = 0.5;
const NEARLY_ALL = 0.9;
const CLEARLY_MORE = 1.3;
const MAX_NAME_WORDS = 5;

/** The model's choice, less what the lists' other rows speak against. It saw only three rows of each. */
export interface Vetted {
  choice: ListChoice;
  /** The model took the wrong column of some list for its names, so it was not believed about that list at all. */
  misnamed: boolean;
  notes: string[];
}

/** Names are short, and every row has its own. */
function couldBeNames(rows: Finding[], locals: Finding[]): boolean {
  const isShort = ({ values }: Finding): boolean => (values.name?.value.split(' ').length ?? 0) <= MAX_NAME_WORDS;
  const distinct = (findings: Finding[]): number => new Set(findings.map(keyOf)).size;
  return distinct(rows) >= distinct(locals) * NEARLY_ALL && shareOf(rows, isShort) >= NEARLY_ALL;
}

/** The labels that may stand. A wrong name column would lose every company of the list at once. */
function withSoundNames(structure: Structure, list: ListSummary, chosen: Chosen): Chosen | undefined {
  const renaming = list.columns.filter(({ key, field }) => {
    const use = chosen.columns[key];
    return use !== undefined && (use === 'name') !== (field === 'name');
  });
  if (renaming.length === 0) return chosen;
  const others = Object.entries(chosen.columns).filter(([key]) => !renaming.some((column) => column.key === key));
  const unnamed = { key: list.key, columns: Object.fromEntries(others) };
  const rows = structure.readWith([chosen]);
  const locals = structure.readWith([{ key: list.key, columns: {} }]);
  const names = new Set(rows.map(keyOf));
  const agreed = shareOf(locals, (local) => names.has(keyOf(local)));
  if (locals.length === 0 || agreed >= NEARLY_ALL) return chosen;
  // A column that has the names in some rows only is a fair guess from three of them.
  if (agreed > MOST) return unnamed;
  const isOtherField = renaming.some(({ key, field }) => chosen.columns[key] === 'name' && RECOGNISED.includes(field));
  return shareOf(locals, hasBackedName) <= MOST && !isOtherField && couldBeNames(rows, locals) ? chosen : undefined;
}

/** The chosen lists' cards grouped or parted in another way. Read too, it would mix up neighbours' values. */
function isAnotherCut({ cards, findings }: Structure, rows: Finding[]): boolean {
  const isInCard = ({ values }: Finding): boolean => {
    const id = values.name?.receipt.node ?? -1;
    return cards.some((card) => card.id <= id && id <= card.end);
  };
  return rows.length < findings.length * CLEARLY_MORE && shareOf(rows, isInCard) > MOST;
}

/**
 * The names in the lists that the labeller passed over and the model found a name column in, such as a plain list of
 * exits below the cards. A row of filters is no such list.
 */
export function namesVouchedFor(structure: Structure, choice: ListChoice): Set<string> {
  const isTag = ({ values }: Finding): boolean =>
    readTag(values.name?.value ?? '').length > 0 || soundsLikeIndustry(values.name?.value ?? '');
  const lists = choice
    .filter(({ key }) => structure.lists.some((list) => list.key === key && !list.chosen))
    .filter(({ columns }) => Object.values(columns).includes('name'))
    .map((chosen) => structure.readWith([chosen]))
    .filter((rows) => rows.length > 1 && shareOf(rows, isTag) <= MOST);
  return new Set(lists.flat().map(keyOf));
}

/** How far the local tiers stand behind their own companies. */
export type LocalCertainty = 'sure' | 'unsure' | 'none';

export function vet(structure: Structure, proposed: ListChoice, localCertainty: LocalCertainty): Vetted {
  const vetted: Vetted = { choice: [], misnamed: false, notes: [] };
  let meansChosenLists = false;
  for (const chosen of proposed) {
    const list = structure.lists.find(({ key }) => key === chosen.key);
    if (!list) continue;
    const rows = list.chosen ? [] : structure.readWith([chosen]);
    const hasSites = shareOf(rows, ({ values }) => values.website !== undefined) > MOST;
    if (list.against && !list.chosen && (localCertainty === 'sure' || (localCertainty === 'unsure' && !hasSites))) {
      vetted.notes.push(`Passed over a list that the model chose: ${list.against}.`);
    } else if (localCertainty === 'sure' && isAnotherCut(structure, rows)) {
      meansChosenLists = true;
    } else {
      const sound = withSoundNames(structure, list, chosen);
      if (sound) vetted.choice.push(sound);
      else vetted.misnamed = true;
    }
  }
  if (vetted.misnamed) vetted.notes.push("Passed over the model's labels: the page does not bear out its names.");
  else if (meansChosenLists) {
    const unlabelled = structure.lists.filter(({ key, chosen }) => chosen && !proposed.some((one) => one.key === key));
    vetted.choice.push(...unlabelled.map(({ key }) => ({ key, columns: {} })));
  }
  return vetted;
}
