import type { Sign } from '../../model/signs';
import { hasPrograms } from '../../page/loading';
import { attributeOf, liesHidden, type PageNode } from '../../page/tree';
import { SEARCH_WORDS } from '../../vocabulary/controls';
import { wordsOf } from '../../vocabulary/words';
import type { ReadList } from './choices';
import { labelOf, withoutCount } from './control';
import type { ListFilter } from './list-filters';
import type { Paging } from './paging';
import { surroundingsOf } from './surroundings';
import { emptyContainer } from './unfilled';

/** A list with its controls, and what else the chain has learnt of it. */
export interface SurveyedList extends ReadList {
  filters: ListFilter[];
  paging: Paging;
  /** A link leads to the list's next page, so its pager need not be operated. */
  hasNextPage: boolean;
  /** The filter that the address sets, and the address without it. */
  narrowed?: { label: string; url: URL };
  statedCount?: number;
  unnamed: NonNullable<Sign['cards']>;
}

export interface Signs {
  /** Those that operating the page's controls can settle. */
  revealable: Sign[];
  lasting: Sign[];
}

const signOfControl = (kind: Sign['kind'], node: PageNode | undefined): Sign[] =>
  node ? [{ kind, label: /\p{L}/u.test(labelOf(node.element)) ? labelOf(node.element) : undefined }] : [];

/** Whether its choices load other pages, which the crawl reads. */
export const isLinked = ({ choices }: ListFilter): boolean =>
  choices.some(({ selected }) => !selected) && choices.every(({ selected, url }) => selected || url);

/** The sign that a filter is while it hides companies. */
export function signOfFilter({ type, choices }: ListFilter): Sign {
  const [open, closed] = [choices.find(({ selected }) => selected), choices.findLast(({ selected }) => !selected)];
  return open && type !== 'sections'
    ? { kind: 'filter-set', label: withoutCount(open.label) }
    : { kind: 'not-operated', label: closed && withoutCount(closed.label) };
}

/** Where no choice shows everything, an option that is not recognised may hold companies. */
export const signsOfUnknown = ({ choices, unknown, isInMarkup }: ListFilter): Sign[] =>
  isInMarkup || choices.some(({ kind }) => kind === 'all')
    ? []
    : unknown.slice(0, 1).map((label) => ({ kind: 'not-operated', label }));

/** A search box above the list with something typed in it. What was typed is not reported. */
function hasSearchTerm({ page, cards }: ReadList): boolean {
  if (!page.document.querySelector('input[value]')) return false;
  return surroundingsOf(page, cards).some((node) => {
    if (node.tag !== 'input' || !/^(?:search|text|)$/.test(attributeOf(node, 'type'))) return false;
    const [value, names] = [
      attributeOf(node, 'value'),
      ['type', 'class', 'id', 'name', 'placeholder', 'aria-label'].map((name) => attributeOf(node, name)),
    ];
    return (
      value.trim() !== '' &&
      !SEARCH_WORDS.test(wordsOf(value)) &&
      SEARCH_WORDS.test(wordsOf(names.join(' '), true)) &&
      !liesHidden(node)
    );
  });
}

/** What suggests that the list has more companies than this snapshot holds. It serves live and fetched pages alike. */
export function findSigns(list: SurveyedList): Signs {
  const { page, paging, hasNextPage, narrowed, unnamed } = list;
  const hiding = list.filters.filter(({ isSet, isInMarkup }) => isSet && !isInMarkup);
  const scripted = hiding.filter((filter) => !isLinked(filter));
  const lasting: Sign[] = [
    ...(narrowed ? [{ kind: 'filter-set' as const, label: narrowed.label, unless: [narrowed.url.href] }] : []),
    ...(hasSearchTerm(list) ? [{ kind: 'filter-set' as const }] : []),
    ...hiding
      .filter(isLinked)
      .filter(({ type }) => type !== 'buttons')
      .flatMap(signsOfUnknown),
    ...signOfControl('form-pager', hasNextPage ? undefined : paging.form),
    ...(unnamed.length > 0 ? [{ kind: 'unnamed' as const, count: unnamed.length, cards: unnamed }] : []),
  ];
  // Without a script, only a form can answer to a control.
  if (!hasPrograms(page.document)) {
    const inForms = scripted.filter(({ node, type }) => type !== 'sections' && node.element.closest('form'));
    return { revealable: [], lasting: [...lasting, ...inForms.map(signOfFilter)] };
  }
  return {
    revealable: [
      ...scripted.map(signOfFilter),
      ...signOfControl('not-operated', hasNextPage ? undefined : (paging.more[0] ?? paging.pager)),
      ...(emptyContainer(page, list.cards) ? [{ kind: 'empty-container' as const }] : []),
    ],
    lasting: [
      ...lasting,
      ...signOfControl('not-operated', hasNextPage || paging.pager || paging.more[0] ? undefined : paging.doubtful),
    ],
  };
}
