import type { Field } from '../../model/fields';
import type { Finding } from '../../model/finding';
import type { ListChoice, ListSummary } from '../../model/lists';
import type { Structure } from '../structure/structure';
import { keyOf, shareOf } from './compare';
import { isWitnessed } from './reconcile';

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
const MAX_NAME_WORDS = 5;

/** Names are short, and every row has its own. */
function couldBeNames(rows: Finding[], locals: Finding[]): boolean {
  const isShort = ({ values }: Finding): boolean => (values.name?.value.split(' ').length ?? 0) <= MAX_NAME_WORDS;
  const distinct = (findings: Finding[]): number => new Set(findings.map(keyOf)).size;
  return distinct(rows) >= distinct(locals) * NEARLY_ALL && shareOf(rows, isShort) >= NEARLY_ALL;
}

function isBelievable(structure: Structure, list: ListSummary, chosen: Chosen): boolean {
  const column = list.columns.find(({ key }) => chosen.columns[key] === 'name');
  const rows = structure.readWith([chosen]);
  const locals = structure.readWith([{ key: list.key, columns: {} }]);
  const names = new Set(rows.map(keyOf));
  if (locals.length === 0 || shareOf(locals, (local) => names.has(keyOf(local))) >= NEARLY_ALL) return true;
  if (shareOf(locals, isWitnessed) > MOST || RECOGNISED.includes(column?.field)) return false;
  return couldBeNames(rows, locals);
}

/**
 * Whether the model's labels would replace names that the page bears out. A wrong name column would lose every
 * company of the list at once, so it is judged on all rows, which the model has not seen.
 */
export function misnames(structure: Structure, chosen: Chosen): boolean {
  const list = structure.lists.find(({ key }) => key === chosen.key);
  if (!list) return false;
  const touchesName = list.columns.some(({ key, field }) => {
    const use = chosen.columns[key];
    return use !== undefined && (use === 'name') !== (field === 'name');
  });
  return touchesName && !isBelievable(structure, list, chosen);
}
