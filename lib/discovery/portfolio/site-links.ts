import { attributeOf, type Page, type PageNode, textOf } from '../../page/tree';
import { pageKey, resolveLink } from '../../text/addresses';
import { memoizeByObject } from '../../text/grouping';
import { sameSite } from '../../text/hosts';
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

/** The page's links to other pages of its site, in page order. Each address is resolved once for all who ask. */
export const siteLinks = memoizeByObject((page: Page): SiteLink[] => {
  const links: SiteLink[] = [];
  const here = pageKey(page.url);
  for (const node of page.anchors) {
    const url = resolveLink(page, attributeOf(node, 'href'));
    if (!url || url.port !== page.url.port || !sameSite(url, page.url)) continue;
    if (url.href.includes('#')) url.hash = '';
    if (pageKey(url) !== here) links.push({ node, url });
  }
  return links;
});
