import type { Receipt } from '../model/finding';
import { indexPage, type PageNode, textOf } from '../page/tree';
import { memoizeByObject } from '../text/memoize';
import { cleanText } from '../text/normalise';
import { textAtPointer } from './embedded/pointer';

const nodesOf = memoizeByObject((document: Document) => indexPage(document, 'about:blank').nodes);

/** The wordings that a quote may be taken from. The reader's text leaves out `title` and drawings; the element's own has them. */
function wordingsAt(node: PageNode, receipt: Receipt): string[] {
  if (receipt.pointer !== undefined) return [textAtPointer(node.element, receipt)];
  if (receipt.attribute !== undefined) return [node.element.getAttribute(receipt.attribute) ?? ''];
  return [textOf(node), node.element.textContent ?? ''];
}

/** The element that a receipt points to in its opened evidence, provided that the quote stands there. */
export function resolveReceipt(document: Document, receipt: Receipt): Element | undefined {
  const node = nodesOf(document)[receipt.node];
  const quote = cleanText(receipt.quote);
  if (!node || quote === '') return undefined;
  return wordingsAt(node, receipt).some((wording) => cleanText(wording).includes(quote)) ? node.element : undefined;
}
