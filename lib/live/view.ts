import type { Capture } from '../model/reading';
import { keyOf, shownFindings } from './cards';
import { captureOf, type Look } from './look';
import { isSameTab, tabRowOf, withTabLabel } from './tab-label';

/** One state of the page, fully revealed: the page as the user had it, or what one of its tabs shows. */
export interface View {
  look: Look;
  tab?: {
    label: string;
    /** Companies, by `keyOf`, of which this tab has nothing to say that another has not said. */
    passOver: ReadonlySet<string>;
  };
}

/** What a view tells the worker. A tab speaks only of the companies that it shows. */
export function captureOfView({ look, tab }: View): Capture {
  if (!tab) return captureOf(look);
  const row = tabRowOf(look);
  const control = row?.tabs.find(({ label }) => isSameTab(label, tab.label));
  const shown = shownFindings(look);
  const findings = look.reading.findings.map((finding) =>
    row && control && shown.has(finding) && !tab.passOver.has(keyOf(finding))
      ? withTabLabel(finding, control, row)
      : finding,
  );
  return captureOf(look, { ...look.reading, findings });
}
