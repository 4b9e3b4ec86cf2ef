import { hasPrograms, saysLoading } from '../page/loading';
import { LOADING_CLASS } from '../vocabulary/controls';
import { isShown, readableDocuments } from './elements';

const CANDIDATES = ['load', 'spin', 'skel', 'shim'].map((part) => `[class*="${part}" i], [id*="${part}" i]`).join();
const BUSY = '[aria-busy="true"], [role="progressbar"], progress';

/** Whether any code runs in the page. Some apps take their script elements out again once loaded. */
export const runsScripts = (): boolean =>
  readableDocuments().some(hasPrograms) ||
  performance.getEntriesByType('resource').some((entry) => {
    const { initiatorType, decodedBodySize } = entry as PerformanceResourceTiming;
    return initiatorType === 'script' && decodedBodySize > 0;
  });

/** How many spinners, skeletons and "Loading…" lines show. Some pages always show one, so compare two counts. */
export function countLoadingSigns(root: Document | ShadowRoot): number {
  const marked = [...root.querySelectorAll(`${CANDIDATES}, ${BUSY}`)].filter(
    (element) =>
      element.localName !== 'img' &&
      (element.matches(BUSY) || LOADING_CLASS.test(`${element.getAttribute('class')} ${element.id}`)) &&
      isShown(element),
  );
  const lines = [...root.children].flatMap((child) => (child as Partial<HTMLElement>).innerText?.split('\n') ?? []);
  return marked.length + lines.filter(saysLoading).length;
}
