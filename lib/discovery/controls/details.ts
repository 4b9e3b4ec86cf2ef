import { attributeOf, type Page, type PageNode, textOf } from '../../page/tree';
import { nameKey } from '../../text/names';
import { DETAILS_WORDS } from '../../vocabulary/controls';
import { wordsOf } from '../../vocabulary/words';
import { isControl, labelOf, staysOnPage } from './control';
import { coreOf } from './meaning';

/** Whether a label asks for more about the company, and says nothing else: "View details", "More about Acme". */
function saysDetails(label: string, name: string): boolean {
  const rest = wordsOf(label)
    .replace(wordsOf(name), '')
    .replace(/\b(?:about|company)\b/g, '');
  return DETAILS_WORDS.has(coreOf(rest)) || /^(?:view|ver|voir)$/.test(rest.trim());
}

/** Whether the element is the company's card, name or logo, rather than a button beside them. */
function standsForCompany(node: PageNode, card: PageNode, name: string): boolean {
  const label = attributeOf(node, 'aria-label');
  if (label && !wordsOf(label).startsWith(wordsOf(name))) return false;
  if (node === card || nameKey(textOf(node)) === nameKey(name)) return true;
  const pictures = card.element.querySelectorAll('img');
  const holdsLogo = pictures[0] !== undefined && node.element.contains(pictures[0]);
  return node.textLength === card.textLength ? card.textLength > 0 || holdsLogo : holdsLogo && node.textLength === 0;
}

/**
 * The control by which a card opens its company's details in this page, and whether its words or markup say so.
 * `isClickable` tells an element that only its pointer marks as a control.
 */
export function findDetailsControl(
  page: Page,
  card: PageNode,
  name: string,
  isClickable: (node: PageNode) => boolean,
): { node: PageNode; isDeclared: boolean } | undefined {
  const nodes = page.nodes.slice(card.id, card.end + 1);
  const controls = nodes.filter(
    ({ element, tag }) => (isControl(element) || tag === 'summary') && staysOnPage(element, page.url),
  );
  const worded = controls.find(({ element }) => saysDetails(labelOf(element), name));
  if (worded) return { node: worded, isDeclared: true };
  const own = controls.find((node) => standsForCompany(node, card, name));
  if (own)
    return {
      node: own,
      isDeclared: own.element.matches('summary, [aria-haspopup], [aria-expanded], [href^="#/"], [href^="#!"]'),
    };
  const isBare =
    !nodes.some(({ element }) => element.matches('a[href], button, input')) && !card.element.closest('a[href], label');
  return isBare && isClickable(card) ? { node: card, isDeclared: false } : undefined;
}
