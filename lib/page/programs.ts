const DATA_TYPE = /json|template|html|xml|plain|importmap|speculationrules/i;
/** An inline script without any of these only assigns data. */
const BEHAVIOUR = /\bfunction\b|=>|\bimport\b|addEventListener|\bdocument\./;

/** Whether the page brings code. Without any, its buttons are dead and no waiting will add a row. */
export function hasPrograms(document: Document): boolean {
  return [...document.querySelectorAll('script')].some(
    (script) =>
      !DATA_TYPE.test(script.getAttribute('type') ?? '') &&
      (script.hasAttribute('src') || BEHAVIOUR.test(script.textContent ?? '')),
  );
}
