import { closest, contains, textOf } from '../../page/tree';
import { fieldByWords } from '../fields/kinds';
import { topicOfCaption } from '../fields/topics';
import type { Column } from './grid';

/** What the page calls a column, in words that the vocabulary may not have. */
export type Caption = NonNullable<Column['label']>;

/** A few words that end in a colon or stand alone. */
const CAPTION = /^(?:[^\s:]+ ){0,3}[^\s:]+(?: ?: ?|$)/;

/** A longer box is the card itself, which a badge or a button may open. */
const MAX_BOX = 120;

/** The text before the column's, where every card has the same one and it opens a box around the two. */
function captionBefore({ before, cells }: Column): Caption | undefined {
  if (!before || before.label || before.distinct > 1 || before.filled.length === 1) return undefined;
  const row = cells.findIndex(Boolean);
  const [label, value] = [before.cells[row], cells[row]?.node];
  if (!label?.node || !value || CAPTION.exec(label.text)?.[0] !== label.text || fieldByWords(label.text))
    return undefined;
  const box = closest(label.node, (node) => contains(node, value));
  const opensBox = box && textOf(box).startsWith(label.text) && box.textLength < MAX_BOX;
  const isControl = closest(label.node, (node) => node === box || node.tag === 'a' || node.tag === 'button') !== box;
  return opensBox && !isControl ? { text: label.text, topic: topicOfCaption(label.text) } : undefined;
}

/** A column's label or header, or else words that recur before each of its values. */
export const captionOf = (column: Column): Caption | undefined => column.label ?? captionBefore(column);
