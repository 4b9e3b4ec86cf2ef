import { saysFund } from '../../discovery/controls/control';
import { findTabs, type Tab, type TabRow, withoutCount } from '../../discovery/controls/tabs';
import type { PageResult } from '../../extraction/chain';
import { bareStatus } from '../../extraction/fields/deal';
import type { Field } from '../../model/fields';
import type { Finding } from '../../model/finding';
import type { Capture } from '../../model/reading';
import { receiptAt, textOf } from '../../page/tree';
import { nameKeyOf, shownCards, shownFindings } from '../cards';
import { captureOf, type Scan } from '../scan';

/** The tabs of an alphabetical index say nothing of a company. */
const LETTERS = /^\S(?: ?[-–] ?\S)?$/u;

export const tabRowOf = (result: PageResult): TabRow | undefined =>
  findTabs(result.page, shownCards(result), bareStatus);

/** Counts in labels may change with the view. */
export const isSameTab = (one: string, other: string): boolean => withoutCount(one) === withoutCount(other);

/** Adds what its tab says of a company. What the card or a heading within the tab says stands. */
function withTabLabel(finding: Finding, tab: Tab, row: TabRow): Finding {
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

/** One state of the page, fully revealed: the page as the user had it, or what one of its tabs shows. */
export interface View {
  scan: Scan;
  tab?: {
    label: string;
    /** Companies, by `keyOf`, of which this tab has nothing to say that another has not said. */
    passOver: ReadonlySet<string>;
  };
}

/** What a view tells the worker. A tab speaks only of the companies that it shows. */
export function captureOfView({ scan, tab }: View): Capture {
  if (!tab) return captureOf(scan);
  const row = tabRowOf(scan);
  const control = row?.tabs.find(({ label }) => isSameTab(label, tab.label));
  const shown = shownFindings(scan);
  const findings = scan.reading.findings.map((finding) =>
    row && control && shown.has(finding) && !tab.passOver.has(nameKeyOf(finding))
      ? withTabLabel(finding, control, row)
      : finding,
  );
  return captureOf(scan, { ...scan.reading, findings });
}
