import type { Finding } from '../../model/finding';
import type { ListChoice, ListSummary } from '../../model/lists';
import type { PageNode } from '../../page/tree';

/** What the structure tier makes of a page. */
export interface Structure {
  /** The companies of the chosen lists, joined, in page order. Empty where no list looks like a portfolio. */
  findings: Finding[];
  /** From 0 to 1: how sure it is that the best list is a portfolio. */
  certainty: number;
  /** The keys of the chosen lists. */
  listKeys: string[];
  /** The candidate lists, best first. They are worked out when first asked for. */
  readonly lists: ListSummary[];
  /** The cards of the chosen lists, in page order. */
  cards: PageNode[];
  /** The request's `choice` matched no list, so the labeller decided. */
  choiceMissed: boolean;
  /** What was dropped, and why. */
  notes: string[];
  /** Reads every row again as a person or a model decided. Unknown keys are passed over. */
  readWith(choice: ListChoice): Finding[];
  /** The candidate list that has this node in one of its cards. */
  listAt(node: PageNode): ListSummary | undefined;
}

/** For a page whose lists are not looked at. */
export const NO_STRUCTURE: Structure = {
  findings: [],
  certainty: 0,
  listKeys: [],
  lists: [],
  cards: [],
  choiceMissed: false,
  notes: [],
  readWith: () => [],
  listAt: () => undefined,
};
