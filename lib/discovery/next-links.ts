import { anyOf, wordsOf } from '../model/vocabulary';
import { attributeOf, type Page, type PageNode, textOf } from '../page/tree';
import { saysMore, saysNext, saysPrevious } from './controls-words';
import { positionOf } from './page-number';
import { type SiteLink, shortLabel, siteLinks } from './site-links';

/** Beyond the words of `saysNext`, which a control must have alone, these may stand among others. */
const ONWARD =
  anyOf(`next, nachste*, suivant*, siguiente*, successiv*, proxim*, volgende, nasta, następn*, další, dalej,
  następna, következő, sonraki, ileri, urmatoare*, selanjutnya, berikutnya, tiếp, επόμεν*, след*, дальше, вперед, далі,
  наступна, הבא, التالي, التالية, بعدی, ถัดไป, 次へ, 次の, 下一页, 下一頁, 下页, 后页, 다음, continued, continue`);
const OLDER = anyOf('older, ältere, anciens, antiguas, oudere, äldre');
const NOT_ONWARD = anyOf(
  'last, end, first, prev, previous, letzte, derniere, ultima, laatste, последняя, конец, 最後, 末页, 尾页',
);
const ARROW = /^(?:[›>→❯⟩▶►▸〉＞]|-+>)$/;
const DOUBLE_ARROW = /^(?:[»≫⇒]|>>|››)$/;
const ENDS_IN_ARROW = /[›>→❯▶►»]$/;
const NEXT_NAME = /next(?!js|gen|-?image)|forward/i;
const ARROW_NAME = /(?:arrow|chevron|angle|caret)[-_]?(?:double-)?right|right[-_]?arrow/i;
const OTHER_NAME = /prev|(?:^|[^a-z])(?:last|first)(?![a-z-])|disabled/i;
const NO_PAGER = /slick|swiper|carousel|slide|lightbox|calendar|date-|month/i;
const PAGER_NAME = /pag(?:er|ing|inat|enav|e-?(?:num|link|nav))/i;
const SHOWS_ALL = /(?:limit|show|view|page|size)=all\b/i;
const OFFSET = /offset|start|skip|from/i;
const MAX_LABEL = 30;
const ENOUGH = 3;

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

function claimInWords(label: string): number {
  if (ARROW.test(label)) return 2;
  if (saysNext(label)) return 3;
  const words = wordsOf(label);
  if (ONWARD.test(words)) return 1.5;
  const isOlder = OLDER.test(words) && !/^[«←‹<]/.test(label);
  return isOlder || DOUBLE_ARROW.test(label) || ENDS_IN_ARROW.test(label) || saysMore(label) ? 1 : 0;
}

/** How plainly the link calls itself the next one. */
function claimOf(node: PageNode): number {
  const rel = attributeOf(node, 'rel');
  if (/\b(?:prev|start|first|last)/i.test(rel)) return 0;
  if (/\bnext\b/i.test(rel)) return 3;
  const label = shortLabel(node);
  const names = namesOn(node).replace(/prev\w{0,5}next|next\w?prev|prev-next|next-prev/gi, '');
  const byName = NEXT_NAME.test(names) ? 2 : node.textLength === 0 && ARROW_NAME.test(names) ? 1 : 0;
  const byWords = label.length <= MAX_LABEL ? claimInWords(label) : 0;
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
    const claim = claimOf(link.node);
    if (claim === 0 || SHOWS_ALL.test(link.url.search)) return [];
    const score = claim + addressSupport(page, link.url) + (isInPager(link.node) ? 1 : 0);
    return score >= ENOUGH ? [{ link, score, claim }] : [];
  });
  // Beside a plain "next", a double arrow leads to the last page.
  const hasPlain = scored.some(({ claim }) => claim >= 2);
  return scored
    .filter(({ claim }) => claim >= 2 || !hasPlain)
    .sort((a, b) => b.score - a.score)
    .map(({ link }) => link);
}
