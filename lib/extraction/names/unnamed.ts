import type { Finding, Receipt } from '../../model/finding';
import { liesHidden, type Page } from '../../page/tree';
import { pageKey, resolveLink } from '../../text/addresses';
import { shareOf } from '../../text/grouping';
import { FILLER } from '../../vocabulary/names';
import { wordsOf } from '../../vocabulary/words';
import type { Cell } from '../columns/card';
import { addressKindOf, type RowLink } from '../columns/row-links';
import type { List, NamedGrid } from '../lists/list';

/** A card that stands for a company which could not be named. It has an image, a link or both. */
export interface UnnamedCard {
  image?: string;
  link?: string;
  receipt: Receipt;
}

const leadsToCompany = (link: RowLink): boolean =>
  link.target === 'site' || (link.target === 'own' && addressKindOf(link) === 'company');

/** Where a card has its images and texts. */
const placesOf = (cells: Cell[]): string[] =>
  cells.flatMap(({ kind, place }) => (kind === 'file' || kind === 'text' ? place : []));

function unnamedIn({ grid, links, names }: NamedGrid, page: Page): UnnamedCard[] {
  if (names.rows.every(Boolean)) return [];
  const rows = names.rows.map((name, row) => ({
    name,
    cells: grid.columns.flatMap(({ cells }) => cells[row] ?? []),
    links: links[row] ?? [],
  }));
  const named = rows.filter(({ name }) => name);
  const template = new Set(named.flatMap(({ cells }) => placesOf(cells)));
  // A named card's image or link is a placeholder, or marks a clone of that card.
  const taken = new Set(named.flatMap(({ cells }) => cells.map(({ text }) => text)));
  return rows.flatMap(({ name, cells, links }) => {
    if (name || !placesOf(cells).every((place) => template.has(place))) return [];
    const image = cells.find(({ kind, text }) => kind === 'file' && !taken.has(text));
    const link = links.find((each) => leadsToCompany(each) && !taken.has(each.cell.text));
    const cell = link?.cell ?? image;
    const isFiller =
      cells.some(({ kind, text }) => kind !== 'classes' && !taken.has(text) && FILLER.test(wordsOf(text, true))) ||
      (!link && links.some(({ target }) => target === 'own'));
    if (!cell || isFiller || liesHidden(cell.node)) return [];
    return { image: image && resolveLink(page, image.text)?.href, link: link?.url.href, receipt: cell.receipt };
  });
}

const keysOf = ({ names }: NamedGrid): Set<string> => new Set(names.rows.flatMap((name) => name?.key ?? []));

/** A strip of logos above the list repeats some of its companies, so the list has named the strip's others too. */
function isExcerptOf(strip: NamedGrid, list: NamedGrid): boolean {
  const [few, all] = [keysOf(strip), keysOf(list)];
  return few.size > 0 && all.size > 2 * few.size && shareOf([...few], (key) => all.has(key)) > 0.5;
}

/** The cards of the chosen lists that plainly stand for a company, but gave none of the page's findings. */
export function unnamedCards(chosen: List[], findings: Finding[], page: Page): UnnamedCard[] {
  const wholes = chosen.flatMap((list) => (list.candidate ? list.whole() : []));
  const cards = wholes.flatMap((whole) => {
    const own = unnamedIn(whole, page);
    if (own.length === 0 || wholes.some((other) => isExcerptOf(whole, other))) return [];
    // Another list with as many more companies is a second view of this one, and has named them.
    const namedElsewhere = findings.length - keysOf(whole).size;
    return namedElsewhere >= own.length && whole.names.rows.length >= findings.length ? [] : own;
  });
  if (cards.length === 0) return [];
  const known = new Set(
    findings.flatMap(({ values }) =>
      [values.website, values.detailUrl].flatMap((url) => (url ? pageKey(url.value) : [])),
    ),
  );
  const left = cards.filter(({ link }) => !link || !known.has(pageKey(link)));
  return [...new Map(left.map((card) => [card.link ?? card.image, card])).values()];
}
