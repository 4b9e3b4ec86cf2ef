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
