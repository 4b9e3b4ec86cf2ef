import type { Choice } from '../../discovery/controls/choices';
import { keyOfChoice, type ListFilter } from '../../discovery/controls/list-filters';
import type { PageResult } from '../../extraction/chain';
import { surveyList, valuesOfChoice, withChoice } from '../../extraction/list-controls';
import type { Finding } from '../../model/finding';
import type { Capture } from '../../model/reading';
import { contains } from '../../page/tree';
import { nameKeyOf, shownFindings } from '../cards';
import { captureOf, type Scan } from '../scan';

export const filtersOf = ({ page, structure }: PageResult): ListFilter[] => surveyList(page, structure).filters;

/** A choice that is open in a view. */
export interface OpenChoice {
  key: string;
  /** Companies, by `nameKeyOf`, that were showing before it was chosen and stayed. It says nothing of them. */
  leftOver?: ReadonlySet<string>;
}

/** One state of the page, fully revealed: the page as the user had it, or what some choices of its filters show. */
export interface View {
  scan: Scan;
  open?: OpenChoice[];
  /** What earlier views have said, as "field name". The first word stands. */
  said?: ReadonlySet<string>;
}

/** The view's findings with what its choices say of those that they show, and those values as "field name". */
export function readView({ scan, open = [], said }: View): { findings: Finding[]; says: string[] } {
  const filters = filtersOf(scan);
  const sections = filters.flatMap(({ type, choices }) => (type === 'sections' ? choices : []));
  const choices = filters.flatMap((filter) => (filter.type === 'sections' ? [] : filter.choices));
  const says: string[] = [];
  if (open.length + sections.length === 0) return { findings: scan.reading.findings, says };
  const shown = shownFindings(scan);
  const findings = scan.reading.findings.map((finding) => {
    const [card, name] = [shown.get(finding), nameKeyOf(finding)];
    if (!card) return finding;
    const speaking: Choice[] = [
      ...open.flatMap(({ key, leftOver }) =>
        leftOver?.has(name) ? [] : (choices.find((choice) => keyOfChoice(choice) === key) ?? []),
      ),
      ...sections.filter(({ panel }) => panel && contains(panel, card)),
    ];
    return speaking.reduce((told, choice) => {
      const values = valuesOfChoice(choice).filter(([field]) => !said?.has(`${field} ${name}`));
      says.push(...values.map(([field]) => `${field} ${name}`));
      return withChoice(told, choice, values);
    }, finding);
  });
  return { findings, says };
}

/** What a view tells the worker. */
export const captureOfView = (view: View): Capture =>
  captureOf(view.scan, { ...view.scan.reading, findings: readView(view).findings });
