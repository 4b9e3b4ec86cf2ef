import { blockCause } from '../discovery/block-cause';
import { investorName } from '../discovery/investor-name';
import type { Ask } from '../model/ai-ask';
import type { Reading, ReadRequest } from '../model/reading';
import { indexPage, type Page } from '../page/tree';
import { readWithModel } from './ai/read-with-model';
import { type FirstLook, firstLook } from './classify';
import { readCompany } from './company/read-company';
import { readOwnSite } from './company/read-own-site';
import { outlineOf } from './grid/outline';
import { harvestLinks } from './links';
import { type ArticleFinder, findArticle } from './markdown/article';
import { readNamesInProse } from './markdown/read-names';
import { emptyReading, waysOnward } from './onward';
import { readStructure } from './structure/read-structure';
import { NO_STRUCTURE, type Structure } from './structure/structure';
import { readTitle } from './title';

/** What the chain needs from the outside world. */
export interface Surroundings {
  /** Awaited between steps, so that a content script can let the user's page run. */
  breathe?: () => Promise<void>;
  /** Puts a question to the user's model. Without it, tier 1 is skipped. */
  ask?: Ask;
  /** Gets the local result while the model is still working. */
  onLocal?: (reading: Reading) => void;
}

export interface PageResult {
  reading: Reading;
  page: Page;
  structure: Structure;
}

/** How many signs of a profile make a page one company's, by what its address and title say. */
function signsNeeded({ topic, isInvestors }: FirstLook, request: ReadRequest, structure: Structure): number {
  if (request.expect === 'company') return structure.findings.length > 8 ? 1 : 0;
  if (topic === 'company') return (isInvestors ? 1 : 3) + Number(structure.certainty > 0.8);
  return topic === 'other' && isInvestors && structure.findings.length < 8 ? 3 : Infinity;
}

/**
 * Tiers 2 to 5. Each runs only when the ones before it have left something to do. The content script carries only
 * this much of the chain, and no `articleOf`.
 */
export async function readLocally(
  page: Page,
  request: ReadRequest,
  breathe: () => Promise<void>,
  articleOf?: ArticleFinder,
): Promise<PageResult> {
  const reading = emptyReading(page);
  const done = (structure = NO_STRUCTURE): PageResult => ({ reading, page, structure });
  const record = (tier: Reading['trace'][number]['tier'], found: number, ...notes: string[]): void => {
    reading.trace.push({ tier, found, notes });
  };

  reading.cause = blockCause(page);
  if (reading.cause) {
    reading.kind = 'blocked';
    record('classify', 0, reading.cause);
    return done();
  }
  if (request.expect === 'company-site') {
    const finding = readOwnSite(page, request.companyName ?? '');
    Object.assign(reading, finding && { kind: 'company', findings: [finding] });
    record('links', reading.findings.length, ...(finding ? [] : ["The site does not carry the company's name."]));
    return done();
  }

  const look = firstLook(page, request);
  reading.investorName = investorName(page);
  record(
    'classify',
    0,
    `Topic: ${look.topic}. ${look.isInvestors ? "An investor's site." : "Not clearly an investor's site."}`,
  );
  await breathe();
  const outline = outlineOf(page);
  const structure =
    look.bar === Infinity
      ? NO_STRUCTURE
      : await readStructure(outline, request, { bar: look.bar, investorName: reading.investorName, breathe });
  const needed = signsNeeded(look, request, structure);
  const company = needed < Infinity ? readCompany(outline, request, reading.investorName, articleOf) : undefined;
  if (company && company.signs >= needed) {
    Object.assign(reading, { kind: 'company', findings: [company.finding] });
    record('structure', 1, 'Read as the page of one company.');
    record('markdown', 0, `Prose gave ${company.fromProse} of its values.`);
    return done();
  }
  Object.assign(reading, {
    findings: structure.findings,
    lists: structure.lists,
    choiceMissed: structure.choiceMissed,
  });
  record('structure', structure.findings.length, ...structure.notes);

  const isPortfolio = look.isInvestors && (look.topic === 'portfolio' || request.force === true);
  const mayHoldOne = isPortfolio || (look.isInvestors && (look.topic === 'home' || look.topic === 'other'));
  if (reading.findings.length === 0 && mayHoldOne) {
    reading.findings = readNamesInProse(page, isPortfolio, reading.investorName);
    record('markdown', reading.findings.length);
  }
  if (reading.findings.length === 0 && isPortfolio) {
    reading.companyLinks = harvestLinks(page);
    record('links', reading.companyLinks.length);
  }
  if (reading.findings.length > 0 || isPortfolio) reading.kind = 'listing';
  await breathe();
  Object.assign(reading, waysOnward(page, reading, structure, request, mayHoldOne));

  const hasLead =
    reading.companyLinks.length + reading.nextPages.length + reading.embeds.length > 0 || reading.needsRender;
  if (
    reading.findings.length === 0 &&
    !hasLead &&
    (request.force || request.expect === 'company' || (look.isInvestors && look.topic === 'company'))
  ) {
    Object.assign(reading, {
      kind: request.expect === 'company' ? 'company' : 'listing',
      findings: readTitle(page, reading.investorName),
    });
    record('title', reading.findings.length);
  }
  return done(structure);
}

/**
 * Runs the chain on a parsed snapshot. The model's grounded answer ranks first, but it works on what the local tiers
 * found, and their rows show meanwhile. Throws `LimitError` for a page past the limits.
 */
export async function readPage(
  document: Document,
  url: string,
  request: ReadRequest = {},
  { breathe = async () => {}, ask, onLocal }: Surroundings = {},
): Promise<PageResult> {
  const page = indexPage(document, url);
  await breathe();
  const local = await readLocally(page, request, breathe, findArticle);
  if (!ask || !request.ai) return local;
  onLocal?.(local.reading);
  return { ...local, reading: await readWithModel(page, local.structure, local.reading, request, ask) };
}
