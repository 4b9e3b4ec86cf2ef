import { INVESTOR_MODEL } from '../../lib/discovery/classify/investor-likeness';
import { COMPANY_PAGE_MODEL, tryCompanyPage } from '../../lib/extraction/company-page';
import { readStructure } from '../../lib/extraction/lists/read-structure';
import { pageContextOf, withListEvidence } from '../../lib/extraction/page-context';
import { atOnce } from '../../lib/extraction/steps';
import type { Page } from '../../lib/page/tree';
import type { Judgement } from './judgement';
import priors from './priors.json';

/** Storing another's page is worse than asking for "Collect anyway", and labelled pages of that kind are few. */
const OTHER_BUSINESS_WEIGHT = 2;

function judged(page: Page) {
  const byWords = pageContextOf(page, {});
  const structure = atOnce(readStructure(byWords));
  return { structure, context: withListEvidence(byWords, structure.siteFeatures) };
}

export const investor: Judgement = {
  file: 'lib/discovery/classify/investor.weights.json',
  model: INVESTOR_MODEL,
  prior: priors.investor,
  mutations: ['anonymous'],
  async examples(page, labels) {
    const { structure, context } = judged(page);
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
  prior: priors['company-page'],
  mutations: ['no classes', 'grafted'],
  async examples(page, labels) {
    const { structure, context } = judged(page);
    const company =
      labels.investor === false ? undefined : tryCompanyPage({ ...context, isInvestors: true }, structure);
    if (!company) return [];
    return [
      { features: company.features, right: labels.kind === 'detail', note: company.finding.values.name?.value ?? '' },
    ];
  },
};
