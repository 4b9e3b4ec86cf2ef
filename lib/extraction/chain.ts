import { addressKind } from '../discovery/classify/address-kind';
import { blockCause } from '../discovery/classify/block-page';
import { metadataOf } from '../discovery/classify/metadata';
import { siteLinks } from '../discovery/portfolio/site-links';
import type { Ask } from '../model/ai';
import type { Finding } from '../model/finding';
import type { Reading, ReadRequest, TraceStep } from '../model/reading';
import { attributeOf, indexPage, type Page, receiptAt } from '../page/tree';
import { pageKey, resolveLink, samePage } from '../text/addresses';
import { nameKey } from '../text/names';
import { readWithModel } from './ai/read-with-model';
import { readOwnSite } from './company/read-own-site';
import { asCompanyPage, mayBeCompanyPage } from './company-page';
import { NO_STRUCTURE, readStructure, type Structure } from './lists/read-structure';
import { findArticle } from './markdown/article';
import { readNamesInProse } from './markdown/read-names';
import { emptyReading, leadsOn, waysOnward } from './onward';
import { type PageContext, pageContextOf, withListEvidence } from './page-context';
import { withPauses } from './steps';

/** The link harvest: the site's pages about single companies, for a second pass to read. */
function harvestLinks(page: Page): string[] {
  const links = siteLinks(page).filter(({ url }) => addressKind(url) === 'company');
  return [...new Map(links.map(({ url }) => [pageKey(url), url.href.replace(/#.*/, '')])).values()];
}

const folderOf = (url: string): string => pageKey(url).replace(/[^/]*$/, '');

/**
 * Logos outside the lists that link into the folder of the listed companies' pages. A few exits in a design of their
 * own are easily not taken for a list.
 */
function harvestLogos(page: Page, { cards, findings }: Structure): string[] {
  const pages = findings.flatMap(({ values }) => values.detailUrl?.value ?? []);
  const [first, last] = [cards[0], cards.at(-1)];
  if (!first || !last || pages.length * 2 < findings.length) return [];
  const folder = folderOf(pages[0] ?? '');
  if (!/\/./.test(folder) || folder !== folderOf(pages.at(-1) ?? '')) return [];
  const links = page.anchors
    .filter(({ id, element }) => (id < first.id || id > last.end) && element.querySelector('img'))
    .flatMap((anchor) => resolveLink(page, attributeOf(anchor, 'href'))?.href ?? [])
    .filter((url) => folderOf(url) === folder && !samePage(url, page.url));
  const listed = new Set(links.length > 0 ? pages.map((url) => pageKey(url)) : []);
  return [...new Set(links)].filter((url) => !listed.has(pageKey(url)));
}

/** The last tier: the page's title and address, as one record for a person to review. */
function readTitle(page: Page, investorName = ''): Finding[] {
  const node = page.nodes.find(({ tag }) => tag === 'title');
  const name = metadataOf(page).titleParts.find((part) => nameKey(part) !== nameKey(investorName)) ?? page.title;
  if (!node || !name) return [];
  const receipt = receiptAt(node, name);
  const values = { name: { value: name.slice(0, 120), receipt }, detailUrl: { value: page.url.href, receipt } };
  return [{ method: 'global-fallback-title', values, signals: [] }];
}

/** What the chain needs from the outside world. */
export interface ChainOptions {
  /** Awaited between steps, so that a content script can let the user's page run. */
  yieldToPage?: () => Promise<void>;
  /** Puts a question to the user's model. Without it, tier 1 is skipped. */
  ask?: Ask;
  /** Gets the local result while the model is still working. */
  onLocal?: (reading: Reading) => void;
}

export interface PageResult {
  reading: Reading;
  page: Page;
  structure: Structure;
  /** `readLists` has left the page's prose unread, and that may change the reading. */
  needsProse?: boolean;
  /** Absent for a block page and a company's own site. */
  context?: PageContext;
}

/** The readers of prose and of single companies, which are too large for the content script. */
const PROSE = { asCompanyPage, findArticle, readNamesInProse, readOwnSite };

/** Where a page's own words give less chance than this, no list on it can make it an investor's. */
const NO_INVESTOR = 0.05;

/** Whether a page that gave no company may be a portfolio or company page all the same. */
function isWorthAsking(context: PageContext, lists: Structure): boolean {
  const { topic, investorChance, isAboutOthers, mayHoldPortfolio, linksToPortfolio } = context;
  if (investorChance < NO_INVESTOR || isAboutOthers) return false;
  const isCalledSo = topic === 'portfolio' || topic === 'company';
  return isCalledSo || lists.findings.length > 0 || (mayHoldPortfolio && (topic === 'other' || !linksToPortfolio()));
}

const step = (tier: TraceStep['tier'], found: number, ...notes: string[]): TraceStep => ({ tier, found, notes });

/** Tiers 2 to 5. Each runs only when the ones before it have left something to do. */
function readTiers(context: PageContext, structure: Structure, prose?: typeof PROSE): Reading {
  const { page, request, topic, isInvestors, investorName } = context;
  const trace = [
    step('classify', 0, `Topic: ${topic}. ${isInvestors ? "An investor's site." : "Not clearly an investor's site."}`),
  ];
  const reading: Reading = { ...emptyReading(page), investorName, trace };

  const company = prose?.asCompanyPage(context, structure);
  if (company) {
    trace.push(
      step('structure', 1, 'Read as the page of one company.'),
      step('markdown', 0, `Prose gave ${company.fromProse} of its values.`),
    );
    return { ...reading, kind: 'company', findings: [company.finding] };
  }

  // 2 Structure
  let { findings } = structure;
  trace.push(step('structure', findings.length, ...structure.notes));

  // 3 Markdown
  if (prose && findings.length === 0 && context.mayHoldPortfolio) {
    findings = prose.readNamesInProse(context);
    trace.push(step('markdown', findings.length));
  }

  // 4 Links
  if (findings.length === 0 && context.isPortfolio) {
    reading.companyLinks = harvestLinks(page);
    trace.push(step('links', reading.companyLinks.length));
  } else if (context.isPortfolio && !request.choice) reading.companyLinks = harvestLogos(page, structure);

  const isTeaser = topic === 'home' && structure.hasUnclaimedLogos;
  const kind = findings.length > 0 || context.isPortfolio || isTeaser ? 'listing' : 'other';
  const { listKeys, choiceMissed } = structure;
  const read: Reading = {
    ...reading,
    kind,
    findings,
    listKeys,
    choiceMissed,
    ...waysOnward(context, structure, findings.length),
  };

  // 5 Title
  const isOneCompanys = request.expect === 'company' || (isInvestors && topic === 'company');
  if (findings.length > 0 || leadsOn(read) || !(isOneCompanys || request.force)) return read;
  const titled = readTitle(page, investorName);
  trace.push(step('title', titled.length));
  return { ...read, kind: isOneCompanys ? 'company' : 'listing', findings: titled };
}

/** The chain without the model and, unless it is given them, the readers of prose. The content script carries only this. */
export async function readLists(
  page: Page,
  request: ReadRequest,
  yieldToPage: () => Promise<void>,
  prose?: typeof PROSE,
): Promise<PageResult> {
  const unread = (reading: Partial<Reading>): PageResult => ({
    reading: { ...emptyReading(page), ...reading },
    page,
    structure: NO_STRUCTURE,
  });
  const cause = blockCause(page);
  if (cause) return unread({ kind: 'blocked', cause, trace: [step('classify', 0, cause)] });
  if (request.expect === 'company-site') {
    if (!prose) return { ...unread({}), needsProse: true };
    const finding = prose.readOwnSite(page, request.companyName ?? '');
    if (!finding) return unread({ trace: [step('links', 0, "The site does not carry the company's name.")] });
    return unread({ kind: 'company', findings: [finding], trace: [step('links', 1)] });
  }

  const byWords = pageContextOf(page, request, prose?.findArticle);
  await yieldToPage();
  const lists =
    byWords.investorChance < NO_INVESTOR ? NO_STRUCTURE : await withPauses(readStructure(byWords), yieldToPage);
  const context = withListEvidence(byWords, lists.siteFeatures);
  const structure = context.isInvestors ? lists : NO_STRUCTURE;
  await yieldToPage();
  const reading = readTiers(context, structure, prose);
  for (const finding of reading.findings) finding.chances = { page: context.investorChance, ...finding.chances };
  const needsProse =
    !prose && (mayBeCompanyPage(context, structure) || (structure.findings.length === 0 && context.mayHoldPortfolio));
  if (reading.kind === 'other' && isWorthAsking(context, lists)) reading.worthAsking = true;
  return { reading, page, context, structure: reading.kind === 'company' ? NO_STRUCTURE : structure, needsProse };
}

/** The chain without the model. */
export const readLocally = (page: Page, request: ReadRequest, yieldToPage: () => Promise<void>): Promise<PageResult> =>
  readLists(page, request, yieldToPage, PROSE);

/**
 * Runs the chain on a parsed snapshot. The model's grounded answer ranks first, but it works on what the local tiers
 * found, and their rows show meanwhile. Throws `LimitError` for a page past the limits.
 */
export async function readPage(
  document: Document,
  url: string,
  request: ReadRequest = {},
  { yieldToPage = async () => {}, ask, onLocal }: ChainOptions = {},
): Promise<PageResult> {
  const page = indexPage(document, url);
  await yieldToPage();
  const local = await readLocally(page, request, yieldToPage);
  if (!ask || !request.ai || !local.context) return local;
  onLocal?.(local.reading);
  return { ...local, reading: await readWithModel(local.context, local.structure, local.reading, ask) };
}
