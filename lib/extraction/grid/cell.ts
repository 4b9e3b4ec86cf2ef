import type { Receipt } from '../../model/finding';
import type { PageNode } from '../../page/tree';
import type { Topic } from '../fields/topics';

/**
 * - `text`: a line of text or a JSON string. `lead`: the bold or linked words inside a line.
 * - `alt`: `alt`, `title` or `aria-label`. `file`: an image's address or a sprite's id.
 * - `link`: an address. `attribute`: any other attribute. `classes`: an element's class names.
 */
export type CellKind = 'text' | 'lead' | 'alt' | 'file' | 'link' | 'attribute' | 'classes';

export interface Cell {
  kind: CellKind;
  /** The cell's place in its card. Cells at one place form a column. */
  place: string;
  text: string;
  receipt: Receipt;
  /** Absent for embedded data. */
  node?: PageNode;
  /** The label that the page puts before the value, or over its column. */
  label?: { text: string; topic: Topic | undefined };
}
