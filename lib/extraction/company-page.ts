import { metadataOf } from '../discovery/classify/metadata';
import { type Features, logOdds, type Model, probability } from '../discovery/classify/model';
import { sectionOf } from '../discovery/classify/sections';
import { countWhere } from '../text/grouping';
import { BACK_TO } from '../vocabulary/sections';
import { readCompany } from './company/read-company';
import weights from './company-page.weights.json';
import type { Structure } from './lists/read-structure';
import { isTagName } from './lists/sample-rows';
import type { PageContext } from './page-context';

export const COMPANY_PAGE_MODEL: Model = weights;

/** A page with this many companies in lists is a listing, unless its address or the crawl says otherwise. */
const A_LISTING = 8;

export function mayBeCompanyPage(
  { topic, isInvestors, isAboutOthers, request }: PageContext,
  { findings }: Structure,
): boolean {
  const mayBe = (topic === 'portfolio' || (topic === 'other' && !isAboutOthers)) && findings.length < A_LISTING;
  return isInvestors && (request.expect === 'company' || topic === 'company' || mayBe);
}

const leadsBack = (label: string): boolean => BACK_TO.test(label) && sectionOf(label) === 'portfolio';

/** The page read as one company's, with what speaks for and against that. Undefined where it cannot be one. */
export function tryCompanyPage(context: PageContext, structure: Structure) {
  if (!mayBeCompanyPage(context, structure)) return undefined;
  const { findings, cards, certainty } = structure;
  const linked = findings.filter(({ values }) => values.website ?? values.detailUrl);
  const company = readCompany(context, linked.length > 2 ? cards : []);
  if (!company) return undefined;
  // On the portfolio's own page, a card among others that link to their companies' sites is one row of a short list.
  const named = company.finding.values.name?.receipt.node ?? -1;
  const isRow =
    countWhere(findings, ({ values }) => values.website !== undefined) > 1 &&
    cards.some(({ id, end }) => id <= named && named <= end);
  const isListing = context.request.expect ? context.request.expect === 'listing' : context.page.url.search === '';
  if (isRow && isListing && context.topic === 'portfolio') return undefined;
  const features: Features = {
    ...company.signs,
    [context.request.expect === 'company' ? 'linkedFromListing' : `${context.topic}Topic`]: 1,
    namedLikeTag: Number(!company.signs.ownSite && isTagName(company.finding.values.name?.value ?? '')) * certainty,
    numberInQuery: Number(/id=\d/.test(context.page.url.search) && context.topic === 'portfolio'),
    backToPortfolio: Number([...metadataOf(context.page).labels].some(leadsBack)),
    list: certainty,
    listed: Math.min(findings.length / A_LISTING, 1),
  };
  return { ...company, features, odds: logOdds(COMPANY_PAGE_MODEL, features) };
}

/** The page read as one company's, if that is what it is. Its lists are then related companies, or its own details. */
export function asCompanyPage(context: PageContext, structure: Structure) {
  const company = tryCompanyPage(context, structure);
  if (!company || company.odds < 0) return undefined;
  const { finding, odds } = company;
  finding.chances = { ...finding.chances, page: probability(odds) * context.investorChance };
  return company;
}
