import { attributeOf, type Page, type PageNode, textOf } from '../../page/tree';
import { NEXT_WORDS, NOT_ONWARD, OLDER } from '../../vocabulary/controls';
import { wordsOf } from '../../vocabulary/words';
import { saysMore, saysNext, saysPrevious } from '../controls/control';
import { PAGER_NAME } from '../controls/paging';
import { type SiteLink, shortLabel, siteLinks } from '../portfolio/site-links';
import { positionOf } from './page-number';

const DOUBLE_ARROW = /^(?:[»≫⇒]|>>|››)$/;
const ENDS_IN_ARROW = /[›>→❯▶►»]$/;
const NEXT_NAME = /next(?!js|gen|-?image)|forward/i;
const ARROW_NAME = /(?:arrow|chevron|angle|caret)[-_]?(?:double-)?right|right[-_]?arrow/i;
const OTHER_NAME = /prev|(?:^|[^a-z])(?:last|first)(?![a-z-])|disabled/i;
const NO_PAGER = /slick|swiper|carousel|slide|lightbox|calendar|date-|month/i;
const SHOWS_ALL = /(?:limit|show|view|page|size)=all\b/i;
const OFFSET = /offset|start|skip|from/i;
const MAX_LABEL = 30;
const MIN_SCORE = 3;

/** The class, id and picture of a link, of what it holds and of a wrapper that holds nothing else. */
function namesOn(node: PageNode): string {
  const wrapper = node.parent?.children.length === 1 ? node.parent.className : '';
  const inner = node.children
    .slice(0, 2)
    .map((child) => (child.tag === 'img' ? attributeOf(child, 'src').split('/').pop() : child.className));
  return `${node.className} ${attributeOf(node, 'id')} ${wrapper} ${inner.join(' ')}`;
}

/** The page number that a link shows, if it shows nothing else. */
export function numberOn(node: PageNode): number | undefined {
  const digits = node.textLength <= 12 ? /^(?:page |\[)?(\d{1,4})\]?$/i.exec(textOf(node))?.[1] : undefined;
  return digits ? Number(digits) : undefined;
}

/** Whether the link stands in a pager: by the markup's names, or among page numbers. */
function isInPager(node: PageNode): boolean {
  for (
    let around: PageNode | undefined = node, up = 0;
    around && up < 4 && around.textLength < 400;
    around = around.parent, up++
  ) {
    if (PAGER_NAME.test(`${around.className} ${attributeOf(around, 'id')} ${attributeOf(around, 'aria-label')}`))
      return true;
    if (up > 0 && around.children.slice(0, 12).filter((child) => numberOn(child) !== undefined).length >= 2)
      return true;
  }
  return false;
}

function nextScoreOfLabel(label: string): number {
  const words = wordsOf(label);
  if (saysNext(label)) return words === '' ? 2 : 3;
  if (NEXT_WORDS.test(words)) return 1.5;
  const isOlder = OLDER.test(words) && !/^[«←‹<]/.test(label);
  return isOlder || DOUBLE_ARROW.test(label) || ENDS_IN_ARROW.test(label) || saysMore(label) ? 1 : 0;
}

/** How plainly the link calls itself the next one. */
function nextScoreOf(node: PageNode): number {
  const rel = attributeOf(node, 'rel');
  if (/\b(?:prev|start|first|last)/i.test(rel)) return 0;
  if (/\bnext\b/i.test(rel)) return 3;
  const label = shortLabel(node);
  const names = namesOn(node).replace(/prev\w{0,5}next|next\w?prev|prev-next|next-prev/gi, '');
  const byName = NEXT_NAME.test(names) ? 2 : node.textLength === 0 && ARROW_NAME.test(names) ? 1 : 0;
  const byWords = label.length <= MAX_LABEL ? nextScoreOfLabel(label) : 0;
  if (byName + byWords === 0 || NO_PAGER.test(names)) return 0;
  const spoken = wordsOf(`${label} ${attributeOf(node, 'title')} ${attributeOf(node, 'aria-label')}`);
  const isOther =
    saysPrevious(label) || NOT_ONWARD.test(spoken) || (byName < 2 && byWords < 2 && OTHER_NAME.test(names));
  return isOther ? 0 : byName + byWords;
}

/** 2 for an address one page on, 1 for one that may be, 0 for one that leaps or leads elsewhere. */
function addressSupport(page: Page, url: URL): number {
  const [here, there] = [positionOf(page.url, true), positionOf(url, true)];
  const changed = [...there.numbers].filter(([name, number]) => number !== here.numbers.get(name));
  if (changed.length === 0) return here.stem === there.stem ? 1 : 0;
  const supports = changed.map(([name, number]) => {
    const step = number - (here.numbers.get(name) ?? (number === 1 ? 0 : 1));
    return step === 1 && (name !== '/' || here.stem === there.stem)
      ? 2
      : Math.abs(step) === 1 || OFFSET.test(name)
        ? 1
        : 0;
  });
  return Math.max(...supports);
}

/** The links that the page presents as leading to its next page, the plainest first. They may leave the listing. */
export function nextLinks(page: Page, links = siteLinks(page)): SiteLink[] {
  const scored = links.flatMap((link) => {
    const nextScore = nextScoreOf(link.node);
    if (nextScore === 0 || SHOWS_ALL.test(link.url.search)) return [];
    const score = nextScore + addressSupport(page, link.url) + (isInPager(link.node) ? 1 : 0);
    return score >= MIN_SCORE ? [{ link, score, nextScore }] : [];
  });
  // Beside a plain "next", a double arrow leads to the last page.
  const hasPlain = scored.some(({ nextScore }) => nextScore >= 2);
  return scored
    .filter(({ nextScore }) => nextScore >= 2 || !hasPlain)
    .sort((a, b) => b.score - a.score)
    .map(({ link }) => link);
}
