import { addressKind } from '../../discovery/classify/address-kind';
import { siteLinks } from '../../discovery/portfolio/site-links';
import { isHeading, type Outline } from '../../page/outline';
import { closest, contains, type Page, type PageNode, textOf } from '../../page/tree';
import { pageKey } from '../../text/addresses';
import { subjectOfHeading, subjectOfIdentifier } from '../lists/subjects';

/** The part of a company page that is about its company. */
export interface OwnPart {
  /** The page's outline with everything else emptied. */
  outline: Outline;
  isOwn(node: PageNode): boolean;
}

const FOREIGN = new Set(['related', 'articles', 'portfolio', 'navigation', 'other organisations']);
const MAX_TEASER_TEXT = 500;

/** The largest box around a link to another company that holds nothing of this one. */
function teaserAround(link: PageNode, title: PageNode | undefined): PageNode {
  let box = link;
  const isSmall = (node: PageNode): boolean =>
    node.textLength < MAX_TEASER_TEXT && node.tag !== 'p' && !(title && contains(node, title));
  while (box.parent && isSmall(box.parent) && box.parent.children.length < 6) box = box.parent;
  return box;
}

/** The heading with what follows it in its section. */
function sectionUnder(heading: PageNode, title: PageNode | undefined): PageNode[] {
  const header =
    closest(
      heading,
      (node) =>
        (node.parent?.textLength ?? Infinity) > heading.textLength + 40 || (node.parent?.end ?? 0) - node.end > 8,
    ) ?? heading;
  const siblings = header.parent?.children ?? [];
  const rest = siblings.slice(siblings.indexOf(header) + 1);
  const end = rest.findIndex((node) => isHeading(node) && node.tag <= heading.tag);
  return [header, ...(end < 0 ? rest : rest.slice(0, end))].filter((node) => !(title && contains(node, title)));
}

function foreignParts(page: Page, title: PageNode | undefined): PageNode[] {
  const parts: PageNode[] = [];
  const holdsTitle = (node: PageNode): boolean => title !== undefined && contains(node, title);
  const isBoilerplate = (node: PageNode): boolean => {
    if (node.tag === 'nav' || node.tag === 'footer' || (node.tag === 'form' && node.textLength < 600)) return true;
    if (node.tag === 'header')
      return node.id < (title?.id ?? 0) && !closest(node, (up) => up.tag === 'main' || up.tag === 'article');
    const marked =
      node.className &&
      node.children.length > 0 &&
      subjectOfIdentifier(`${node.className.slice(0, 120)} ${node.element.id}`);
    return marked === 'navigation' || marked === 'related';
  };
  const headsOthers = (node: PageNode): boolean =>
    isHeading(node) &&
    node.id > (title?.id ?? 0) &&
    node.textLength < 60 &&
    FOREIGN.has(subjectOfHeading(textOf(node)) ?? '') &&
    !/invest|partner|founder/i.test(textOf(node));
  for (let id = page.body.id + 1; id <= page.body.end; id++) {
    const node = page.nodes[id];
    if (!node || holdsTitle(node) || node.textLength > page.body.textLength * 0.8) continue;
    if (headsOthers(node)) parts.push(...sectionUnder(node, title));
    else if (isBoilerplate(node)) {
      parts.push(node);
      id = node.end;
    }
  }
  const here = pageKey(page.url);
  const others = siteLinks(page).filter(
    ({ url }) =>
      addressKind(url) === 'company' &&
      pageKey(url).split('/').length <= here.split('/').length &&
      !pageKey(url).startsWith(here) &&
      !here.startsWith(pageKey(url)),
  );
  return [...parts, ...others.map(({ node }) => teaserAround(node, title))];
}

/** Leaves out menus, the footer, news and related companies. `title` is the heading that names the company. */
export function ownPartOf(outline: Outline, title: PageNode | undefined, others: PageNode[] = []): OwnPart {
  const { page } = outline;
  const holds = outline.holds.slice();
  for (const part of [...foreignParts(page, title), ...others.filter((card) => !(title && contains(card, title)))])
    holds.fill(0, part.id, part.end + 1);
  return { outline: { ...outline, holds }, isOwn: (node) => holds[node.id] !== 0 };
}
