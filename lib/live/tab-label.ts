import { findTabs, type Tab, type TabRow, withoutCount } from '../discovery/controls-tabs';
import { saysFund } from '../discovery/controls-words';
import type { PageResult } from '../extraction/chain';
import { bareStatus } from '../extraction/fields/status';
import type { Field } from '../model/fields';
import type { Finding } from '../model/finding';
import { receiptAt, textOf } from '../page/tree';
import { shownCards } from './cards';

/** The tabs of an alphabetical index say nothing of a company. */
const LETTERS = /^\S(?: ?[-–] ?\S)?$/u;

export const tabRowOf = (result: PageResult): TabRow | undefined =>
  findTabs(result.page, shownCards(result), bareStatus);

/** Counts in labels may change with the view. */
export const isSameTab = (one: string, other: string): boolean => withoutCount(one) === withoutCount(other);

/** Adds what its tab says of a company. What the card or a heading within the tab says stands. */
export function withTabLabel(finding: Finding, tab: Tab, row: TabRow): Finding {
  const label = withoutCount(tab.label);
  if (tab.all || LETTERS.test(label)) return finding;
  const said: [Field, string | undefined][] = [
    ['listedUnder', label],
    ['status', bareStatus(label)],
    ['fund', saysFund(label) ? label : undefined],
  ];
  const values = { ...finding.values };
  for (const [field, value] of said) {
    const own = values[field]?.receipt;
    const stands = own && (own.pointer !== undefined || own.node > row.node.end);
    if (value && !stands) values[field] = { value, receipt: receiptAt(tab.node, textOf(tab.node)) };
  }
  return { ...finding, values };
}
