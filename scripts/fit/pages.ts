import { INVESTOR_MODEL } from '../../lib/discovery/classify/investor-likeness';
import { COMPANY_PAGE_MODEL, tryCompanyPage } from '../../lib/extraction/company-page';
import { readStructure } from '../../lib/extraction/lists/read-structure';
import { pageContextOf, withListEvidence } from '../../lib/extraction/page-context';
import type { Page } from '../../lib/page/tree';
import type { Judgement } from './judgement';

/** Storing another's page is worse than asking for "Collect anyway", and labelled pages of that kind are few. */
const OTHER_BUSINESS_WEIGHT = 2;

async function judged(page: Page) {
  const byWords = pageContextOf(page, {}, async () => {});
  const structure = await readStructure(byWords);
  return { structure, context: withListEvidence(byWords, structure.siteFeatures) };
}

export const investor: Judgement = {
  file: 'lib/discovery/classify/investor.weights.json',
  model: INVESTOR_MODEL,
  prior: {
    bias: -2,
    weights: {
      ...{ portfolioPage: 2.3, portfolioInMenu: 1.2, investorsAddress: 1.2, investorsMenu: 0.8, teamInMenu: 0.3 },
      ...{ host: 1.8, firmName: 1.3, statedTrade: 1.8, tradeInText: 0.8, dealsInText: 0.5, speaksAsInvestor: 1 },
      ...{ otherBusinessStated: -2.2, otherBusinessLabel: -0.25, otherBusinessLabels: -2, clientTalk: -1.1 },
      ...{ article: -2, ranking: -4, signedIn: -1.5, thirdParty: -8 },
      ...{
        listLength: 0.5,
        listOfDeals: 1.5,
        listOfSites: 0.3,
        listOfProjects: -3,
        listOfFigures: -4,
        listOfRanks: -2,
      },
    },
  },
  mutations: ['anonymous'],
  async examples(page, labels) {
    const { structure, context } = await judged(page);
    const right = labels.kind !== 'none';
    // Labels seldom say whose a page without a portfolio is. It is no investor's if it would pass for a portfolio.
    const wouldPass = structure.findings.length > 0 || context.topic === 'portfolio' || context.topic === 'company';
    if (!right && (labels.investor ?? !wouldPass)) return [];
    return [
      { features: context.siteFeatures ?? {}, right, weight: right ? 1 : OTHER_BUSINESS_WEIGHT, note: 'the site' },
    ];
  },
};

export const companyPage: Judgement = {
  file: 'lib/extraction/company-page.weights.json',
  model: COMPANY_PAGE_MODEL,
  prior: {
    bias: -3.6,
    weights: {
      ...{ ownSite: 2, address: 1.4, story: 1.4, labelledFacts: 1, list: -0.5, listed: -1.5 },
      ...{ linkedFromListing: 4.5, companyTopic: 2.7, portfolioTopic: -0.8 },
    },
  },
  mutations: ['no classes', 'grafted'],
  async examples(page, labels) {
    const { structure, context } = await judged(page);
    const company =
      labels.investor === false ? undefined : tryCompanyPage({ ...context, isInvestors: true }, structure);
    if (!company) return [];
    return [
      { features: company.features, right: labels.kind === 'detail', note: company.finding.values.name?.value ?? '' },
    ];
  },
};
