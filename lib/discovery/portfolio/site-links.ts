import { attributeOf, type Page, type PageNode, textOf } from '../../page/tree';
import { pageKey, resolveLink } from '../../text/addresses';
import { mapDefined } from '../../text/grouping';
import { sameSite } from '../../text/hosts';
import { memoize, memoizeByObject } from '../../text/memoize';
import { labelOf } from '../controls/control';

/** A link to another page of the same site. */
export interface SiteLink {
  node: PageNode;
  url: URL;
}

const MAX_LABEL = 60;

/** The words on a link or button, or for an icon those that stand in for it. Empty where they are too many for a label. */
export function shortLabel(node: PageNode): string {
  if (node.textLength > MAX_LABEL) return '';
  return node.textLength > 2 ? textOf(node) : labelOf(node.element).slice(0, MAX_LABEL);
}

/** Where an `href` leads, if to another page of the site. Each address is resolved once for all who ask. */
const otherPageOf = memoizeByObject((page: Page) => {
  const here = pageKey(page.url);
  return memoize((href) => {
    const url = resolveLink(page, href);
    if (!url || url.port !== page.url.port || !sameSite(url, page.url)) return undefined;
    if (url.href.includes('#')) url.hash = '';
    return pageKey(url) === here ? undefined : url;
  });
});

/** Those of the page's links that lead to other pages of its site, in page order. */
export function siteLinks(page: Page, anchors = page.anchors): SiteLink[] {
  const urlOf = otherPageOf(page);
  return mapDefined(anchors, (node) => {
    const url = urlOf(attributeOf(node, 'href'));
    return url && { node, url };
  });
}
