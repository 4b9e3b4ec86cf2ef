import { pageKey, routeIn } from '../../text/addresses';

/** On what we ourselves put into the page. */
export const OWN_MARK = 'data-assay-own';

const NEVER_DRAWN = new Set(['noscript', 'noembed', 'noframes']);
/** On these inputs `value` is the author's name for a filter or button, not something the user typed. */
const AUTHORED_VALUE = new Set(['checkbox', 'radio', 'button', 'submit', 'reset']);
const SECRET_META = /csrf|xsrf|token|nonce/i;

/** Filters and page numbers in the query leave the route as it is. */
const routeOf = (url: URL): string => pageKey(url.origin + url.pathname) + routeIn(url).replace(/^#!?\/?/, '');

/** Whether a single-page app has moved on from an address: by default the one that its embedded data was sent for. */
export function hasChangedRoute(from = performance.getEntriesByType('navigation')[0]?.name ?? ''): boolean {
  return URL.canParse(from) && routeOf(new URL(from)) !== routeOf(new URL(location.href));
}

/**
 * Elements that a snapshot leaves out. `inlined` is true within a shadow root or frame, whose styles would leak, and
 * `stale` once the route has changed, so that embedded data is of another page.
 */
export function omitsElement(element: Element, inlined: boolean, stale: boolean): boolean {
  const tag = element.localName;
  if (tag === 'input') return (element as HTMLInputElement).type === 'hidden';
  if (tag === 'meta') return SECRET_META.test(element.getAttribute('name') ?? '');
  if (tag === 'script') return stale;
  if (tag === 'style' || tag === 'link' || tag === 'base') return inlined;
  return NEVER_DRAWN.has(tag) || element.hasAttribute(OWN_MARK);
}

/** Whether what the element holds is the user's own typing, or is never drawn. */
export function omitsContent(element: Element): boolean {
  const tag = element.localName;
  if (tag === 'textarea' || tag === 'template' || tag === 'iframe') return true;
  return (element.getAttribute('contenteditable') ?? 'false') !== 'false';
}

export function omitsAttribute(element: Element, name: string, stale: boolean): boolean {
  if (name === 'value') return element.localName === 'input' && !AUTHORED_VALUE.has((element as HTMLInputElement).type);
  if (name === 'data-page') return stale && (element.getAttribute(name) ?? '').startsWith('{');
  return name === 'checked' || name === 'selected' || name === 'nonce' || name === 'srcdoc';
}
