import { sectionAt } from '../../discovery/classify/address-kind';
import { siteLinks } from '../../discovery/portfolio/site-links';
import { isHeading, type Outline } from '../../page/outline';
import { closest, contains, type Page, type PageNode, textOf } from '../../page/tree';
import { pageKey } from '../../text/addresses';
import { ABOUT, FOREIGN_SECTIONS } from '../../vocabulary/prose';
import { wordsOf } from '../../vocabulary/words';
import { topicOfLabel } from '../fields/topics';
import { subjectOfHeading, subjectOfIdentifier } from '../lists/subjects';
import { type MentionFinder, mentionFinder } from '../markdown/parties';
import { investorKeysOf } from '../names/investor';

/** The part of a company page that is about its company. */
export interface OwnPart {
  /** The page's outline with everything else emptied. */
  outline: Outline;
  isOwn(node: PageNode): boolean;
}

const FOREIGN = new Set(['related', 'articles', 'portfolio', 'navigation', 'other organisations']);
const MAX_TEASER_TEXT = 500;
const MAX_HEADING = 60;

/** A heading, or a paragraph that is all bold. */
const isHeadingLike = (node: PageNode): boolean =>
  isHeading(node) ||
  (node.tag === 'p' &&
    node.children.some(({ tag, textLength }) => (tag === 'strong' || tag === 'b') && textLength === node.textLength));

const isHeadlineAddress = ({ pathname }: URL): boolean => pathname.split('/').filter(Boolean).length > 1;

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
  const isPeer = ({ children: [first] }: PageNode): boolean =>
    header !== heading && first?.tag === heading.tag && first.className === heading.className;
  const end = rest.findIndex((node) => (isHeadingLike(node) && node.tag <= heading.tag) || isPeer(node));
  return [header, ...(end < 0 ? rest : rest.slice(0, end))].filter((node) => !(title && contains(node, title)));
}

/** A link to one of the investor's people or articles, with the title or date that stands beside it. */
function captionedLink(link: PageNode, title: PageNode | undefined): PageNode {
  const isCard = (node: PageNode): boolean =>
    node.textLength < link.textLength + MAX_HEADING &&
    !(title && contains(node, title)) &&
    node.children.every((child) => contains(child, link) || !statesFact(child));
  let box = link;
  while (box.parent && isCard(box.parent)) box = box.parent;
  return box;
}

function statesFact(node: PageNode): boolean {
  const topic = topicOfLabel(textOf(node).split(':')[0] ?? '');
  return (topic !== undefined && !['other', 'ceo', 'founders'].includes(topic)) || node.children.some(statesFact);
}

function linkedParts(page: Page, title: PageNode | undefined): PageNode[] {
  const here = pageKey(page.url);
  const links = siteLinks(page);
  const parts = links.flatMap(({ url, node }) => {
    const key = pageKey(url);
    if (key.startsWith(here) || here.startsWith(key)) return [];
    const section = sectionAt(url);
    if (section === 'company') return key.split('/').length <= here.split('/').length ? teaserAround(node, title) : [];
    const isInSentence = node.parent?.tag === 'p' && node.parent.textLength > node.textLength + MAX_HEADING;
    const isHeadline = node.textLength > MAX_HEADING / 2 && isHeadlineAddress(url);
    return !isInSentence && (section === 'team' || section === 'news' || isHeadline) ? captionedLink(node, title) : [];
  });
  // A list of links above the name is a menu or a filter, whatever its markup.
  const menus = links.flatMap(
    ({ node }) => (node.id < (title?.id ?? 0) && closest(node, (up) => up.tag === 'aside')) || [],
  );
  return [
    ...parts,
    ...menus.filter((menu) => menu.children.some(({ tag }) => tag === 'ul') && !(title && contains(menu, title))),
  ];
}

function foreignParts(page: Page, title: PageNode | undefined, mentionsIn: MentionFinder): PageNode[] {
  const parts: PageNode[] = [];
  const holdsTitle = (node: PageNode): boolean => title !== undefined && contains(node, title);
  const isBoilerplate = (node: PageNode): boolean => {
    if (node.tag === 'footer') return node.parent?.tag !== 'blockquote';
    if (node.tag === 'nav' || (node.tag === 'form' && node.textLength < MAX_TEASER_TEXT)) return true;
    const isAbove = node.id < (title?.id ?? 0) && !closest(node, (up) => up.tag === 'main' || up.tag === 'article');
    if (node.tag === 'header') return isAbove;
    // A notice with its button.
    if (isAbove && node.children.some(({ tag }) => tag === 'button') && node.textLength < MAX_TEASER_TEXT) return true;
    const marked =
      (node.className || node.element.id) &&
      node.children.length > 0 &&
      subjectOfIdentifier(`${node.className.slice(0, 120)} ${node.element.id}`);
    return marked === 'navigation' || marked === 'related';
  };
  const headsOthers = (node: PageNode): boolean => {
    if (!isHeadingLike(node) || node.id <= (title?.id ?? 0) || node.textLength > MAX_HEADING) return false;
    const text = textOf(node);
    const parties = mentionsIn(text).map(({ party }) => party);
    const subject = subjectOfHeading(text);
    const about = ABOUT.test(text) ? text.replace(ABOUT, '') : '';
    const isAboutOther = !parties.includes('company') && about[0] !== about[0]?.toLowerCase() && !topicOfLabel(about);
    return (
      isAboutOther ||
      (FOREIGN_SECTIONS.test(wordsOf(text)) && !parties.includes('company')) ||
      (subject === 'people' && parties.includes('investor') && text.length < MAX_HEADING / 2) ||
      (FOREIGN.has(subject ?? '') && !/invest|partner|founder/i.test(text))
    );
  };
  for (let id = page.body.id + 1; id <= page.body.end; id++) {
    const node = page.nodes[id];
    if (!node || holdsTitle(node) || node.textLength > page.body.textLength * 0.8) continue;
    if (headsOthers(node)) parts.push(...sectionUnder(node, title));
    else if (isBoilerplate(node)) {
      parts.push(node);
      id = node.end;
    }
  }
  return [...parts, ...linkedParts(page, title)];
}

/**
 * Leaves out menus, the footer, news, related companies, and what is said of the investor and its staff.
 * `title` is the heading that names the company, and `others` are the cards of other companies.
 */
export function ownPartOf(
  outline: Outline,
  title: PageNode | undefined,
  mentionsIn = mentionFinder(title ? textOf(title) : '', investorKeysOf(outline.page)),
  others: PageNode[] = [],
): OwnPart {
  const { page } = outline;
  const holds = outline.holds.slice();
  for (const part of [
    ...foreignParts(page, title, mentionsIn),
    ...others.filter((card) => !(title && contains(card, title))),
  ])
    holds.fill(0, part.id, part.end + 1);
  return { outline: { ...outline, holds }, isOwn: (node) => holds[node.id] !== 0 };
}
