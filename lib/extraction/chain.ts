import { blockCause } from '../discovery/block-cause';
import type { Ask } from '../model/ai-ask';
import type { Reading, ReadRequest, TraceStep } from '../model/reading';
import { indexPage, type Page } from '../page/tree';
import { readWithModel } from './ai/read-with-model';
import { asCompanyPage } from './company/is-company-page';
import { readOwnSite } from './company/read-own-site';
import { type Inquiry, inquire } from './inquiry';
import { harvestLinks } from './links';
import { type ArticleFinder, findArticle } from './markdown/article';
import { readNamesInProse } from './markdown/read-names';
import { emptyReading, leadsOn, waysOnward } from './onward';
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

const step = (tier: TraceStep['tier'], found: number, ...notes: string[]): TraceStep => ({ tier, found, notes });

/** Tiers 2 to 5. Each runs only when the ones before it have left something to do. */
function readTiers(inquiry: Inquiry, structure: Structure): Reading {
  const { page, request, topic, isInvestors, investorName } = inquiry;
  const trace = [
    step('classify', 0, `Topic: ${topic}. ${isInvestors ? "An investor's site." : "Not clearly an investor's site."}`),
  ];
  const reading: Reading = { ...emptyReading(page), investorName, trace };

  const company = asCompanyPage(inquiry, structure);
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
  if (findings.length === 0 && inquiry.mayHoldPortfolio) {
    findings = readNamesInProse(inquiry);
    trace.push(step('markdown', findings.length));
  }

  // 4 Links
  if (findings.length === 0 && inquiry.isPortfolio) {
    reading.companyLinks = harvestLinks(page);
    trace.push(step('links', reading.companyLinks.length));
  }

  const kind = findings.length > 0 || inquiry.isPortfolio ? 'listing' : 'other';
  const { listKeys, choiceMissed } = structure;
  const read: Reading = {
    ...reading,
    kind,
    findings,
    listKeys,
    choiceMissed,
    ...waysOnward(inquiry, structure, findings.length),
  };

  // 5 Title
  const isOneCompanys = request.expect === 'company' || (isInvestors && topic === 'company');
  if (findings.length > 0 || leadsOn(read) || !(isOneCompanys || request.force)) return read;
  const titled = readTitle(page, investorName);
  trace.push(step('title', titled.length));
  return { ...read, kind: isOneCompanys ? 'company' : 'listing', findings: titled };
}

/** The chain without the model. The content script carries only this much of it, and no `articleOf`. */
export async function readLocally(
  page: Page,
  request: ReadRequest,
  breathe: Inquiry['breathe'],
  articleOf?: ArticleFinder,
): Promise<PageResult> {
  const unread = (reading: Partial<Reading>): PageResult => ({
    reading: { ...emptyReading(page), ...reading },
    page,
    structure: NO_STRUCTURE,
  });
  const cause = blockCause(page);
  if (cause) return unread({ kind: 'blocked', cause, trace: [step('classify', 0, cause)] });
  if (request.expect === 'company-site') {
    const finding = readOwnSite(page, request.companyName ?? '');
    if (!finding) return unread({ trace: [step('links', 0, "The site does not carry the company's name.")] });
    return unread({ kind: 'company', findings: [finding], trace: [step('links', 1)] });
  }

  const inquiry = inquire(page, request, breathe, articleOf);
  await breathe();
  const structure = inquiry.bar === Infinity ? NO_STRUCTURE : await readStructure(inquiry);
  await breathe();
  const reading = readTiers(inquiry, structure);
  return { reading, page, structure: reading.kind === 'company' ? NO_STRUCTURE : structure };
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
