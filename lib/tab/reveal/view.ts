import type { Choice } from '../../discovery/controls/choices';
import { keyOfChoice, type ListFilter } from '../../discovery/controls/list-filters';
import type { PageResult } from '../../extraction/chain';
import { surveyList, valuesOfChoice, withChoice } from '../../extraction/list-controls';
import type { Finding } from '../../model/finding';
import type { Capture } from '../../model/reading';
import { contains } from '../../page/tree';
import { nameKeyOf } from '../../text/names';
import { shownFindings } from '../cards';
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
  /** The values that choices have given in earlier views, each as "field nameKey". A later view does not replace them. */
  givenBefore?: ReadonlySet<string>;
}

/** The view's findings with the values that its open choices give them. `given` names these as `givenBefore` does. */
export function readView({ scan, open = [], givenBefore }: View): { findings: Finding[]; given: string[] } {
  const filters = filtersOf(scan);
  const sections = filters.flatMap(({ type, choices }) => (type === 'sections' ? choices : []));
  const choices = filters.flatMap((filter) => (filter.type === 'sections' ? [] : filter.choices));
  const given: string[] = [];
  if (open.length + sections.length === 0) return { findings: scan.reading.findings, given };
  const shown = shownFindings(scan);
  const findings = scan.reading.findings.map((finding) => {
    const [card, name] = [shown.get(finding), nameKeyOf(finding)];
    if (!card) return finding;
    const applying: Choice[] = [
      ...open.flatMap(({ key, leftOver }) =>
        leftOver?.has(name) ? [] : (choices.find((choice) => keyOfChoice(choice) === key) ?? []),
      ),
      ...sections.filter(({ panel }) => panel && contains(panel, card)),
    ];
    return applying.reduce((labelled, choice) => {
      const values = valuesOfChoice(choice).filter(([field]) => !givenBefore?.has(`${field} ${name}`));
      given.push(...values.map(([field]) => `${field} ${name}`));
      return withChoice(labelled, choice, values);
    }, finding);
  });
  return { findings, given };
}

/** What a view tells the worker. */
export const captureOfView = (view: View): Capture =>
  captureOf(view.scan, { ...view.scan.reading, findings: readView(view).findings });
