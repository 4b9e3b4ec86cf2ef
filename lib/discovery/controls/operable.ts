import { hasWords } from '../../text/normalise';
import { CLOSE_WORDS } from '../../vocabulary/controls';
import { wordsOf } from '../../vocabulary/words';
import { isControl, isDisabled, labelOf, pagingRole, staysOnPage, submitsForm, withoutCount } from './control';

/**
 * Why a control is operated. One that `findListFilters` or `findDetailsControl` recognised is named by the words that
 * it had then.
 */
export type Purpose = 'paging' | 'close' | { recognisedAs: string };

/** A control's words, less a count, which changes with the view. A checkbox has none of its own. */
export function wordsOfControl(element: Element): string {
  const words = element.localName === 'input' ? (element.getAttribute('value') ?? '') : labelOf(element);
  return wordsOf(withoutCount(words.replace(/[^\p{L}\p{N})\]]+$/u, '')));
}

function closes(element: Element): boolean {
  const label = labelOf(element);
  if (hasWords(label)) return isControl(element) && CLOSE_WORDS.has(wordsOf(label));
  return /^[×✕✖✗╳]$/.test(label) || /(?:^|[\s_-])close(?:$|[\s_-])/i.test(element.getAttribute('class') ?? '');
}

/**
 * The one rule for every press. The control must be, at this moment, what it was recognised as, since a page may have
 * drawn another in its place. And it must neither submit a form nor lead to another page.
 */
export function mayOperate(element: Element, purpose: Purpose): boolean {
  if (isDisabled(element) || !staysOnPage(element, new URL(element.ownerDocument.URL))) return false;
  if (submitsForm(element.closest('select') ?? element)) return false;
  if (purpose === 'paging') return pagingRole(element) !== undefined;
  return purpose === 'close' ? closes(element) : wordsOfControl(element) === purpose.recognisedAs;
}
