import { linkAround } from '../../page/tree';
import { bareStatus } from '../fields/deal';
import { isOfKind } from '../fields/kinds';
import { topicOfLabel } from '../fields/topics';
import type { Cell } from './card';

/** What all the cards of a list show about its labels, and no single card does. */
export interface OwnLabels {
  /** Texts that have the form of a label and stand before different values, whatever their words. */
  own: Set<string>;
  /** The lines where some card has "Active" before a year. "Exited" there is a badge too, and dates nothing. */
  badgeLines: Set<number>;
}

/** A few words before a colon. */
const CAPTION = /^((?:[^\s:：]+ ){0,4}[^\s:：]+) ?(?::(?: |$)|：)(.*)$/s;

/** A text in the form of a label, and what follows it in its line. */
export function captionIn({ text, node }: Cell): [string, string] | undefined {
  const match = /[:：]/.test(text) ? CAPTION.exec(text) : null;
  const [caption, rest] = [match?.[1], match?.[2] ?? ''];
  // A link such as "Podcast: Why heat pumps win" is a headline.
  if (rest && linkAround(node)?.textLength === node?.textLength && !topicOfLabel(caption ?? '')) return undefined;
  return caption ? [caption, rest] : node?.tag === 'dt' || node?.parent?.tag === 'dt' ? [text, ''] : undefined;
}

export function ownLabelsOf(cards: Cell[][]): OwnLabels {
  const firstValues = new Map<string, string>();
  const found: OwnLabels = { own: new Set(), badgeLines: new Set() };
  for (const cells of cards) {
    const lines = cells.filter(({ kind }) => kind === 'text');
    lines.forEach((line, index) => {
      const next = lines[index + 1]?.text ?? '';
      if (isOfKind('investmentYear', next) && bareStatus(line.text) === 'active') found.badgeLines.add(index);
      const parts = captionIn(line);
      if (!parts) return;
      const [caption, rest] = parts;
      const value = rest || next;
      if (!firstValues.has(caption)) firstValues.set(caption, value);
      else if (firstValues.get(caption) !== value) found.own.add(caption);
    });
  }
  return found;
}
