import { LOADING } from '../vocabulary/controls';
import { wordsOf } from '../vocabulary/words';

const MAX_LENGTH = 48;

/** Whether a line of text says that content is on its way: "Loading companies…". */
export const saysLoading = (line: string): boolean =>
  line.length <= MAX_LENGTH && LOADING.exec(wordsOf(line))?.index === 0;

const DATA_TYPE = /json|template|html|xml|plain|importmap|speculationrules/i;
/** Inline code without any of these only assigns data, or calls a script that must be there as well. */
const BEHAVIOUR = /\bfunction\b|=>|\bimport\b|addEventListener|\bdocument\.|\.innerHTML|\.insertAdjacent|\.hidden\b/;

/** Whether the page brings code. Without any, its buttons are dead and no waiting will add a row. */
export function hasPrograms(document: Document): boolean {
  const isProgram = (script: Element): boolean =>
    !DATA_TYPE.test(script.getAttribute('type') ?? '') &&
    (script.hasAttribute('src') || BEHAVIOUR.test(script.textContent ?? ''));
  return (
    [...document.querySelectorAll('script')].some(isProgram) ||
    [...document.querySelectorAll('[onclick]')].some((element) => BEHAVIOUR.test(element.getAttribute('onclick') ?? ''))
  );
}
