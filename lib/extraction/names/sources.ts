import { decodeAddress } from '../../text/addresses';
import { countBy, countWhere, evenSample, shareOf } from '../../text/grouping';
import { memoize, memoizeByObject, once } from '../../text/memoize';
import { nameKey } from '../../text/names';
import { squash } from '../../text/normalise';
import { CAPTION_WORDS } from '../../vocabulary/names';
import type { Cell } from '../columns/card';
import type { Column, Grid } from '../columns/grid';
import type { RowLink } from '../columns/row-links';
import { soundsLikeIndustry } from '../fields/industries';
import { mapInSteps, type Steps } from '../steps';
import { lineSplitter } from './line-parts';
import {
  fileWords,
  isCommonWord,
  nameFromCaption,
  nameFromFile,
  nameFromSlug,
  openingName,
  POSSESSIVE,
  printedName,
} from './tidy';

/** The places where a card can give its company's name, from the best spelling to the worst. */
const KINDS = ['text', 'description', 'caption', 'slug', 'file', 'domain'] as const;

export type NameSourceKind = (typeof KINDS)[number];

export const isLink = (kind: NameSourceKind): boolean => kind === 'domain' || kind === 'slug';

export interface NameCandidate {
  name: string;
  key: string;
  cell: Cell;
  source: NameSource;
  row: number;
}

/** What one column, or several that stand in for each other, say the names are. */
export interface NameSource {
  kind: NameSourceKind;
  /** Of two sources that give one name, the lower rank spells it. */
  rank: number;
  columns: [Column, ...Column[]];
  /** By row. */
  candidates: (NameCandidate | undefined)[];
  count: number;
}

/** How many cells the source has read, names or not. */
export const cellCount = ({ columns }: NameSource): number =>
  columns.reduce((sum, { filled }) => sum + filled.length, 0);

const SAMPLE = 40;
const MOST = 0.75;

/** The file's own name, also behind an image service's `?url=`. */
export function fileStem(address: string): string {
  const query = address.indexOf('?');
  const inner = query < 0 ? undefined : /[?&](?:url|src|image)=([^&]+)/.exec(address)?.[1];
  if (inner) return fileStem(decodeAddress(inner));
  const path = query < 0 ? address : address.slice(0, query);
  return decodeAddress(path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('#')) + 1)).replace(
    /(?:\.(?:png|jpe?g|svg|webp|gif|avif)){1,2}$/i,
    '',
  );
}

/** The items by which a name source is judged. */
export const sampleForNaming = <T>(items: T[]): T[] => evenSample(items, SAMPLE);

/** The words that a good part of a column's different cells have, and which therefore name no company. */
function sharedWords(texts: string[][]): Set<string> {
  const uses = new Map<string, number>();
  for (const words of texts) {
    for (const word of new Set(words.map((each) => each.toLowerCase()))) uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const many = Math.max(3, texts.length * 0.35);
  return new Set([...uses].flatMap(([word, count]) => (count >= many && !soundsLikeIndustry(word) ? word : [])));
}

const slugOf = memoizeByObject((url: URL): string => {
  const folder = url.pathname.split('/').findLast((part) => part && !/^(?:index\.\w+|\d+|overview)$/.test(part)) ?? '';
  return decodeAddress(
    url.search && /^$|\.\w+$|^(?:portfolio|compan|detail|view)/.test(folder)
      ? ([...url.searchParams.values()].at(-1) ?? '')
      : folder,
  );
});

const nameInDomain = memoize((label) => nameFromSlug(label));

type Reader = (cell: Cell) => string | undefined;

function readersOf(column: Column): [NameSourceKind, Reader][] {
  const topic = column.label?.topic;
  const distinct = (): string[] => [...new Set(sampleForNaming(column.filled).map((cell) => cell.text))];
  if (column.kind === 'file') {
    const shared = once(() => sharedWords(distinct().map((address) => fileWords(fileStem(address)))));
    return [['file', (cell) => nameFromFile(fileStem(cell.text), shared())]];
  }
  // Text for screen readers and on buttons is worded like a caption: "Link to Acme's website", "Visit Acme".
  const readsAsCaption = column.kind === 'text' && shareOf(distinct(), (text) => CAPTION_WORDS.test(text)) > MOST;
  if (column.kind === 'alt' || readsAsCaption) {
    const shared = sharedWords(
      distinct().map((caption) => (/\s/.test(caption) ? caption.split(' ') : fileWords(caption))),
    );
    return [['caption', (cell) => nameFromCaption(cell.text, shared)]];
  }
  if (column.kind === 'attribute') {
    if (column.hint === 'name' || /company$/.test(column.key)) return [['caption', (cell) => printedName(cell.text)]];
    return /slug|handle/i.test(column.key) ? [['slug', (cell) => nameFromSlug(cell.text)]] : [];
  }
  if (column.kind !== 'text' && column.kind !== 'emphasis') return [];
  const opening: [NameSourceKind, Reader] = [
    'description',
    (cell) => (cell.text.length > 20 ? openingName(cell.text) : undefined),
  ];
  if (topic === 'description') return [opening];
  if (topic && topic !== 'name') return [];
  if (column.kind === 'emphasis') return [['text', (cell) => printedName(cell.text.replace(POSSESSIVE, ''))], opening];
  const part = lineSplitter(column);
  return [['text', (cell) => printedName(part(cell.text)[0])], opening];
}

/** A name that is linked on some rows and plain on others makes two columns at nearly one place, which never meet. */
function standsInFor(one: Column, other: Column): boolean {
  const lastStep = ({ key }: Column): string => key.slice(key.lastIndexOf('>') + 1);
  const isNear = one.key.startsWith(other.key) || other.key.startsWith(one.key) || lastStep(one) === lastStep(other);
  return isNear && one.cells.every((cell, row) => !cell || !other.cells[row]);
}

/** Drops the common words that no link bears out, and the names that the source gives to many rows. Counts the rest. */
function dropUnlikelyNames(source: NameSource, links: RowLink[][]): void {
  const { candidates } = source;
  const isLinked = ({ key, row }: NameCandidate): boolean =>
    links[row]?.some(
      (link) =>
        (link.target === 'own' ? squash(slugOf(link.url)) : link.identity) === key &&
        (link.target !== 'platform' || link.url.pathname === '/'),
    ) ?? false;
  const common = candidates.filter((candidate): candidate is NameCandidate => isCommonWord(candidate?.name ?? ''));
  // In a column of printed names, "Open" and "1984" are names too.
  if (source.kind !== 'text' || common.length / (countWhere(candidates, Boolean) || 1) > 1 - MOST)
    for (const candidate of common) if (!isLinked(candidate)) candidates[candidate.row] = undefined;

  const left = candidates.filter((candidate) => candidate !== undefined);
  const uses = countBy(left, ({ key }) => key);
  // Carousels and breakpoints repeat every card, so "many" is measured against the usual number of copies.
  const usual = [...uses.values()].sort((a, b) => a - b)[uses.size >> 1] ?? 1;
  const many = uses.size > 2 ? usual * 2 + 2 : 3;
  for (const { key, row } of left) if ((uses.get(key) ?? 0) >= many) candidates[row] = undefined;
  source.count = countWhere(candidates, Boolean);
}

/** The names that each column's text, and each column of links, offers for the rows. */
export function* nameSourcesOf(
  grid: Grid,
  links: RowLink[][],
  skips: (kind: NameSourceKind, column: Column) => boolean,
): Steps<NameSource[]> {
  const sources: NameSource[] = [];
  function sourceOf(kind: NameSourceKind, column: Column): NameSource {
    const known = sources.findLast((source) => source.kind === kind && source.columns.includes(column));
    const source = known ?? {
      kind,
      rank: KINDS.indexOf(kind),
      columns: [column],
      candidates: new Array(grid.size),
      count: 0,
    };
    if (!known) sources.push(source);
    return source;
  }
  function add(kind: NameSourceKind, column: Column, row: number, cell: Cell, name: string | undefined): void {
    const key = name && (kind === 'domain' ? squash(name) : nameKey(name));
    if (!name || !key) return;
    const source = sourceOf(kind, column);
    source.candidates[row] = { name, key, cell, source, row };
  }

  for (const column of grid.columns) {
    if (column.filled.length >= 4 && column.variety < 0.25) continue;
    for (const [kind, read] of readersOf(column)) {
      if (skips(kind, column)) continue;
      const isOther = (other: Column): boolean => standsInFor(column, other);
      if (kind === 'text')
        sources.find((source) => source.kind === kind && source.columns.every(isOther))?.columns.push(column);
      yield* mapInSteps(column.cells, (cell, row) => {
        if (cell) add(kind, column, row, cell, read(cell));
      });
    }
  }
  const ownPages: URL[] = [];
  for (const rowLinks of links) for (const { target, url } of rowLinks) if (target === 'own') ownPages.push(url);
  const slugs = sampleForNaming(ownPages).map(slugOf);
  const inSlugs = sharedWords([...new Set(slugs)].map((slug) => slug.split(/[-_]/)));
  const nameInSlug = memoize((slug) => nameFromSlug(slug, inSlugs));
  // "Acme.io" is a name that the link to acme.io bears out whole.
  const spelledHost = ({ url, identity }: RowLink, row: number): string | undefined =>
    sources.find(({ candidates }) => {
      const name = candidates[row]?.name ?? '';
      return name.length > identity.length && name.includes('.') && url.hostname.endsWith(name.toLowerCase());
    })?.candidates[row]?.name;
  yield* mapInSteps(links, (rowLinks, row) => {
    for (const link of rowLinks) {
      const isHome = link.target === 'site' || (link.target === 'platform' && link.url.pathname === '/');
      const isProfile = link.target === 'own' || /^\/(?:company|organization)\//.test(link.url.pathname);
      if (isHome) add('domain', link.column, row, link.cell, spelledHost(link, row) ?? nameInDomain(link.identity));
      else if (isProfile) add('slug', link.column, row, link.cell, nameInSlug(slugOf(link.url)));
    }
  });

  for (const source of sources) dropUnlikelyNames(source, links);
  return sources.filter((source) => source.count > 0);
}
