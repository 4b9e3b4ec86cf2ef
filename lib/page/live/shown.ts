/** Whether the browser draws the element. Transparency does not count: cards that fade in on scrolling start that way. */
export function isShown(element: Element): boolean {
  if (element.checkVisibility({ visibilityProperty: true, checkVisibilityCSS: true })) return true;
  // A `display: contents` wrapper has no box of its own, yet its children are drawn.
  const parent = parentOf(element);
  return getComputedStyle(element).display === 'contents' && parent !== undefined && isShown(parent);
}

/** The element around this one as the user sees it, through shadow roots and frames. */
export function parentOf(element: Element): Element | undefined {
  const parent = element.assignedSlot ?? element.parentNode;
  if (parent?.nodeType === Node.ELEMENT_NODE) return parent as Element;
  if (parent?.nodeType === Node.DOCUMENT_NODE) return (parent as Document).defaultView?.frameElement ?? undefined;
  return (parent as ShadowRoot | null)?.host;
}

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
