import type { Finding } from '../../model/finding';
import { isHeading } from '../../page/outline';
import type { Page } from '../../page/tree';
import { memoize } from '../../text/memoize';
import { cardAround, overlaps } from '../columns/card';
import { HOPELESS } from '../lists/choose';
import { cardsOf, type List } from '../lists/list';
import type { Structure } from '../lists/read-structure';
import { liesIn } from '../lists/rivals';
import type { ScoredList } from '../lists/score';
import { type Line, linesOf, quoted, showPage } from './lines';
import { sheetOf } from './sheet';
import { Numbering, rankForShowing, showList } from './show-list';

/** What the model is shown of a page, and what its labels L1… and P1… stand for. */
export interface Digest {
  text: string;
  lists: List[];
  parts: Line[][];
  numbering: Numbering;
}

const MAX_OTHER_LISTS = 14;
const MAX_PARTS = 40;
/** How much of the first list's room the next ones get. Later lists are shown by a few names. */
const SHARES = [1, 0.6, 0.4, 0.3, 0.3, 0.3];
const LEAST_SHARE = 0.1;

/** A list's first few rows, by name or else by their first words. */
const examplesOf = ({ rows }: ScoredList): string[] =>
  rows.flatMap(
    ({ name, cells }) => name ?? cells.find(({ kind }) => kind !== 'classes' && kind !== 'attribute')?.text ?? [],
  );

/** The exported lists, the longest first and data last, then the best others. Menus and second cuts of the same cards are left out. */
function listsToOffer(structure: Structure, isSettled: boolean): ScoredList[] {
  const judged = structure.judgeAll().map(({ scored }) => scored);
  const exported = judged.filter(({ list }) => structure.listKeys.includes(list.key));
  const offered = exported.toSorted(
    ({ list: a }, { list: b }) => Number(!a.candidate) - Number(!b.candidate) || b.size - a.size,
  );
  for (const scored of isSettled ? [] : judged) {
    const examples = examplesOf(scored);
    const isRepeat = (other: ScoredList): boolean =>
      scored.list.size <= other.list.size &&
      (liesIn(scored.list, other.list) || examplesOf(other).join() === examples.join()) &&
      other.companies >= scored.companies * 0.8 &&
      other.score > HOPELESS;
    const isList = new Set(examples).size > 1 && !scored.list.candidate?.inBoilerplate;
    if (!exported.includes(scored) && isList && !offered.some(isRepeat)) offered.push(scored);
  }
  return offered.slice(0, exported.length + MAX_OTHER_LISTS);
}

/** The page's text outside the exported lists, parted at its headings. A long page has several headings in a part. */
function partsOf(page: Page, exported: List[]): Line[][] {
  const cards = exported.map(cardsOf);
  const lines = linesOf(page.body, ({ id }) => cards.some((some) => cardAround(some, id)));
  const perPart = Math.ceil(lines.filter(({ node }) => isHeading(node)).length / MAX_PARTS);
  const parts: Line[][] = [];
  let headings = 0;
  for (const line of lines) {
    if ((isHeading(line.node) && headings++ % perPart === 0) || parts.length === 0) parts.push([]);
    parts.at(-1)?.push(line);
  }
  return parts;
}

function showPart(lines: Line[], length: number): string {
  const texts = lines.map(({ node, text, attribute }) =>
    attribute ? `(image) ${text}` : isHeading(node) ? `# ${text}` : text,
  );
  const text = texts.join(' | ');
  return `${quoted(text.slice(0, length + 1), length)}${text.length > length ? ` (${lines.length} lines)` : ''}`;
}

/** Gives the page's outline and lists at any scale. `local` are the companies that Assay would export. */
export function digestOf(page: Page, structure: Structure, local: Finding[], isSettled: boolean) {
  const offered = listsToOffer(structure, isSettled);
  const lists = offered.map(({ list }) => list);
  const isExported = ({ key }: List): boolean => structure.listKeys.includes(key);
  const parts = partsOf(page, lists.filter(isExported));
  const rankedOf = memoize((key) => {
    const sheet = sheetOf(lists.find((list) => list.key === key) as List, structure);
    return rankForShowing(
      sheet,
      sheet.rows.map((row) => ({ row, finding: row.company ?? row.read?.finding })),
    );
  });
  const hasExport = structure.findings.length > 0;
  const exported = offered.filter(({ list }) => isExported(list));
  const better = offered.filter(({ score }) => exported.every((other) => score > other.score) && score > HOPELESS);
  const isFurther = ({ list, score, companies }: ScoredList): boolean =>
    (score > HOPELESS || (!hasExport && companies > 3)) &&
    !exported.some((other) => cardsOf(list).some((card) => overlaps(cardsOf(other.list), card)));
  const inDetail = [...new Set([...better.slice(0, 1), ...exported, ...offered.filter(isFurther).slice(0, 2)])];

  return (scale: number): Digest => {
    const numbering = new Numbering();
    const shown = offered.flatMap((scored, index) => {
      const { list } = scored;
      if (!isExported(list) && index > exported.length + 2 + MAX_OTHER_LISTS * scale) return [];
      const start = cardsOf(list)[0]?.first ?? Infinity;
      const part = parts.findLastIndex(([line]) => (line?.node.id ?? 0) <= start);
      const place = list.candidate ? `at P${Math.max(part, 0) + 1}` : "in the page's embedded data";
      const title = `L${index + 1}: ${list.size} rows ${place}, ${isExported(list) ? 'EXPORTED' : 'not exported'}`;
      const share = (SHARES[inDetail.indexOf(scored)] ?? 0) * scale;
      if (scored === inDetail[0] || share > LEAST_SHARE)
        return `\n${title}\n${showList(rankedOf(list.key), numbering, share)}`;
      const examples = [...new Set(examplesOf(scored))].slice(0, 2 + 6 * scale);
      return `${title}: ${examples.map((text) => quoted(text, 40)).join(' ')}`;
    });
    const length = Math.max(24, ((hasExport ? 4000 : 7000) * scale) / Math.max(parts.length, 5));
    const names = local.slice(0, 60 * scale).map(({ values }) => quoted(values.name?.value ?? '', 40));
    const text = [
      showPage(page),
      `The scraper exports ${local.length} companies${hasExport || names.length === 0 ? '.' : `, from the text: ${names.join(' ')}`}`,
      '\nOutline, less the exported lists:',
      ...parts.map((lines, index) => `P${index + 1}: ${showPart(lines, Math.round(length))}`),
      ...shown,
    ].join('\n');
    return { text, lists, parts, numbering };
  };
}
