import { groupBy } from '../text/grouping';
import { memoizeByObject } from '../text/memoize';

/** How animation libraries mark what they keep invisible until it is scrolled to. */
const AWAITS_ENTRANCE = '.wow, .elementor-invisible, [data-aos], [data-sr-id], [data-animate]';
const VISIBLE = { visibilityProperty: true };

/** `instanceof` fails for the nodes of a frame. */
export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

/** Whether the browser draws the element. Transparency does not count: cards that fade in on scrolling start that way. */
export function isShown(element: Element): boolean {
  if (element.checkVisibility(VISIBLE)) return true;
  if (element.checkVisibility()) return element.closest(AWAITS_ENTRANCE)?.checkVisibility(VISIBLE) === false;
  // A `display: contents` wrapper has no box of its own, yet its children are drawn.
  const parent = parentOf(element);
  return getComputedStyle(element).display === 'contents' && parent !== undefined && isShown(parent);
}

/** The element around this one as the user sees it, through shadow roots and frames. */
export function parentOf(element: Element): Element | undefined {
  const parent = element.assignedSlot ?? element.parentNode;
  if (parent && isElement(parent)) return parent.localName === 'slot' ? parentOf(parent) : parent;
  // A page that is read in Assay's own frame ends there.
  if (parent === document) return undefined;
  if (parent?.nodeType === Node.DOCUMENT_NODE) return (parent as Document).defaultView?.frameElement ?? undefined;
  return (parent as ShadowRoot | null)?.host;
}

/** The children as drawn: a shadow root's in place of the element's own, and for a slot what was assigned to it. */
export function childrenOf(element: Element): Node[] {
  const children: Node[] = [];
  for (let child = (element.shadowRoot ?? element).firstChild; child; child = child.nextSibling) {
    if (child.nodeName !== 'SLOT') children.push(child);
    else {
      const assigned = (child as HTMLSlotElement).assignedNodes({ flatten: true });
      for (const node of assigned.length > 0 ? assigned : child.childNodes) children.push(node);
    }
  }
  return children;
}

export const elementsIn = (element: Element): Element[] => childrenOf(element).filter(isElement);

export const descendantsOf = (element: Element): Element[] =>
  elementsIn(element).flatMap((child) => [child, ...descendantsOf(child)]);

/** The element and all that lies around it, innermost first. */
export function ancestryOf(element: Element): Element[] {
  const ancestry: Element[] = [];
  for (let at: Element | undefined = element; at; at = parentOf(at)) ancestry.push(at);
  return ancestry;
}

/** The body of a same-origin frame that holds a page. Other origins, PDFs and frames yet to load have none. */
export function frameBodyOf(element: Element): HTMLElement | undefined {
  const inner = (element as Partial<HTMLIFrameElement>).contentDocument;
  return inner?.contentType.includes('html') && inner.body?.firstElementChild ? inner.body : undefined;
}

/** The page and its same-origin frames. */
export const readableDocuments = (outer: Document = document): Document[] => [
  outer,
  ...[...outer.querySelectorAll('iframe')].flatMap(({ contentDocument }) =>
    contentDocument ? readableDocuments(contentDocument) : [],
  ),
];

/** Gives the element, or the one that the page has since drawn in its place. */
export type Followed = () => Element | undefined;

/** False once the page has taken the element out, or has loaded its frame anew. */
export const isInPage = (element: Element): boolean =>
  element.isConnected && element.ownerDocument.defaultView !== null;

/** Gives the siblings that are like an element: in tag and first class, or else in tag alone. */
function alikeAmong(siblings: Element[]): (model: Element) => Element[] {
  const kindOf = (element: Element): string => `${element.localName}.${element.classList[0]}`;
  const groups = groupBy(siblings, (sibling) => [kindOf(sibling), sibling.localName]);
  return (model) => groups.get(kindOf(model)) ?? groups.get(model.localName) ?? [];
}

function alikeIn(parent: Element): (model: Element) => Element[] {
  const framed = frameBodyOf(parent)?.parentElement;
  return alikeAmong(framed ? [framed] : elementsIn(parent));
}

/** Gives, for each of the `earlier` children of an element that is now `parent`, the child that stands in its place. */
export function successorsIn(parent: Element, earlier: Element[]): (child: Element) => Element | undefined {
  const [before, now] = [alikeAmong(earlier), alikeIn(parent)];
  return (child) => now(child)[before(child).indexOf(child)];
}

/** Keeps hold of an element through redrawing, by its way down from the nearest ancestor that is still in the page. */
export function follow(element: Element, alikeAtStart = alikeIn): Followed {
  const ancestry = ancestryOf(element);
  const places = ancestry.map((step, level) => {
    const parent = ancestry[level + 1];
    return parent ? alikeAtStart(parent)(step).indexOf(step) : 0;
  });
  return () => {
    let level = ancestry.findIndex(isInPage);
    let found = ancestry[level];
    while (found && level-- > 0) found = alikeIn(found)(ancestry[level] as Element)[places[level] as number];
    return found;
  };
}

/** `follow` for many elements of one moment, whose siblings are then sorted once. */
export function follower(): (element: Element) => Followed {
  const alikeAtStart = memoizeByObject(alikeIn);
  return (element) => follow(element, alikeAtStart);
}
