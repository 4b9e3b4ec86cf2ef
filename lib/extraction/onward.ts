import { addressKind } from '../discovery/classify/address-kind';
import { looksSignedIn, saysEmpty } from '../discovery/classify/block-page';
import { isSelected } from '../discovery/controls/control';
import { findSigns, isLinked, type SurveyedList } from '../discovery/controls/signs';
import { isShell } from '../discovery/controls/unfilled';
import { nextPages } from '../discovery/pagination/next-pages';
import { embedsOf } from '../discovery/portfolio/embeds';
import { isFrontPage } from '../discovery/portfolio/front-page';
import { partsBelow, partsBeside } from '../discovery/portfolio/menu';
import { portfolioLinks } from '../discovery/portfolio/portfolio-links';
import type { Finding } from '../model/finding';
import type { Reading } from '../model/reading';
import { hasPrograms } from '../page/loading';
import { attributeOf, type Page } from '../page/tree';
import { pageKey, resolveLink, samePage } from '../text/addresses';
import { bareStatus } from './fields/deal';
import { surveyList, valuesOfChoice, withChoice } from './list-controls';
import type { Structure } from './lists/read-structure';
import type { PageContext } from './page-context';

/** A listing with fewer companies may be a home page's teaser, so the way to the portfolio is still worth knowing. */
const WHOLE_LISTING = 40;

export const emptyReading = (page: Page): Reading => ({
  url: page.url.href,
  kind: 'other',
  findings: [],
  listKeys: [],
  nextPages: [],
  companyLinks: [],
  portfolioLinks: [],
  linkCount: page.anchors.length,
  embeds: [],
  signedIn: looksSignedIn(page),
  trace: [],
});

/** The most pages that a row of letters or other links adds. */
const MAX_LINKED_CHOICES = 40;

/** The pages that hold what this one's filters and "View all" leave out. */
function widerPages({ page, filters, paging, narrowed }: SurveyedList): string[] {
  const linked = filters.filter((filter) => filter.isSet && !filter.isInMarkup && isLinked(filter));
  const others = linked.flatMap(({ choices }) => {
    const all = choices.find(({ kind }) => kind === 'all');
    return all ? [all, ...choices.filter(({ kind }) => kind === 'status')] : choices.slice(0, MAX_LINKED_CHOICES);
  });
  // Links that are tabs are followed anyway. A form's options are not links.
  const statuses = filters.flatMap((filter) =>
    filter.type !== 'buttons' && isLinked(filter) ? filter.choices.filter(({ kind }) => kind === 'status') : [],
  );
  const link = paging.link && resolveLink(page, attributeOf(paging.link, 'href'));
  const folder = page.url.pathname.replace(/\/$/, '');
  const isWithin =
    folder !== '' &&
    link?.host === page.url.host &&
    `${link.pathname}/`.startsWith(`${folder}/`) &&
    addressKind(link) !== 'company';
  const urls = [
    narrowed?.url,
    ...[...others, ...statuses].map(({ url, selected }) => (selected ? undefined : url)),
    isWithin ? link : undefined,
  ];
  return urls.flatMap((url) => (url && !samePage(url, page.url) ? url.href : []));
}

/** The findings with what the open link tab says of them. A script may be what reads the query, so there it must be marked. */
function withOpenTabs({ page, filters }: SurveyedList, findings: Finding[]): Finding[] {
  const open = filters.flatMap((filter) =>
    filter.isSet && !filter.isInMarkup && isLinked(filter)
      ? filter.choices.filter(({ selected, kind }) => selected && kind !== 'heading')
      : [],
  );
  const sure = open.filter(
    ({ node, url }) => !url?.search || node.tag !== 'a' || isSelected(node.element) || !hasPrograms(page.document),
  );
  return findings.map((finding) =>
    sure.reduce((told, choice) => withChoice(told, choice, valuesOfChoice(choice)), finding),
  );
}

/** Where the crawl can go from this page, and what is left on it. `mayHoldPortfolio` keeps a mail's attachments from being fetched. */
export function waysOnward(
  { page, request, isInvestors, isPortfolio, mayHoldPortfolio }: PageContext,
  structure: Structure,
  found: number,
): Partial<Reading> {
  const list = found > 0 || isPortfolio ? surveyList(page, structure) : undefined;
  const isFront = isFrontPage(page.url.href);
  const ways: Partial<Reading> = {
    portfolioLinks:
      found < WHOLE_LISTING || isFront ? portfolioLinks(page, isFront ? list?.paging.link : undefined) : [],
    isInvestors,
    saysEmpty: (isPortfolio && found === 0 && saysEmpty(page)) || undefined,
    embeds: mayHoldPortfolio && found === 0 ? embedsOf(page) : [],
    needsRender: found === 0 && hasPrograms(page.document) && isShell(page) ? 'shell' : undefined,
  };
  if (!list) return ways;
  const parts = [...partsBeside(page), ...(found === 0 ? partsBelow(page) : [])];
  const isStart = !request.expect || !request.like;
  const { revealable, lasting } = findSigns(list);
  const linked = nextPages(page, structure.cards, { namesStatus: bareStatus, isStart });
  const next = [...new Map([...linked, ...widerPages(list)].map((url) => [pageKey(url), url])).values()];
  // A later page of a listing states the whole count too, and has no more to reveal for that.
  const lacksRows = isStart && next.length === 0 && (list.statedCount ?? 0) > found;
  const mayLoadMore = hasPrograms(page.document) && !list.hasNextPage && (list.paging.sentinel || lacksRows);
  return {
    ...ways,
    ...(found === structure.findings.length && { findings: withOpenTabs(list, structure.findings) }),
    nextPages: next,
    parts: parts.map(({ href }) => href),
    ...(found === 0 && parts.some((url) => addressKind(url) === 'company') && { companyLinks: [] }),
    statedCount: list.statedCount,
    signs: [...revealable, ...lasting],
    needsRender: ways.needsRender ?? (revealable.length > 0 || mayLoadMore ? 'more' : undefined),
  };
}

/** Whether a page without companies still gives the crawl something to try. */
export const leadsOn = ({ companyLinks, nextPages, embeds, needsRender }: Reading): boolean =>
  companyLinks.length + nextPages.length + embeds.length > 0 || needsRender !== undefined;
