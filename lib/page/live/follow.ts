import { ancestryOf, elementsIn, frameBodyOf } from './shown';

/** Gives the element, or the one that the page has since drawn in its place. */
export type Followed = () => Element | undefined;

function alike(parent: Element, model: Element): Element[] {
  const framed = frameBodyOf(parent)?.parentElement;
  const sameTag = (framed ? [framed] : elementsIn(parent)).filter((child) => child.localName === model.localName);
  const sameClass = sameTag.filter((child) => child.classList[0] === model.classList[0]);
  return sameClass.length > 0 ? sameClass : sameTag;
}

/** Keeps hold of an element through redrawing, by its way down from the nearest ancestor that is still in the page. */
export function follow(element: Element): Followed {
  const ancestry = ancestryOf(element);
  const places = ancestry.map((step, level) => {
    const parent = ancestry[level + 1];
    return parent ? alike(parent, step).indexOf(step) : 0;
  });
  return () => {
    let level = ancestry.findIndex((step) => step.isConnected && step.ownerDocument.defaultView);
    let found = ancestry[level];
    while (found && level-- > 0) found = alike(found, ancestry[level] as Element)[places[level] as number];
    return found;
  };
}
