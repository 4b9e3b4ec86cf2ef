import { investorName } from '../../lib/discovery/classify/investor-name';
import { COMPANY_NAME_MODEL, companyNameOptions } from '../../lib/extraction/company/company-name';
import { readCompany } from '../../lib/extraction/company/read-company';
import { COMPANY_VALUE_MODEL } from '../../lib/extraction/company/value-features';
import { investorKeysOf } from '../../lib/extraction/names/investor';
import { pageContextOf } from '../../lib/extraction/page-context';
import { nameKey } from '../../lib/text/names';
import { outcomeOf } from '../evaluate/compare';
import { COMPARED_FIELDS } from '../evaluate/labels';
import type { Judgement } from './judgement';

/** Which of a company page's texts is the name. */
export const companyName: Judgement = {
  file: 'lib/extraction/company/company-name.weights.json',
  model: COMPANY_NAME_MODEL,
  prior: {
    bias: -3.5,
    weights: {
      ...{ h1: 2, heading: 1, firstHeading: 1, labelled: 3, employer: 2, afterPerson: 3.5, title: 2 },
      ...{ subject: 1.2, mention: 0.3, caption: 0.8, slug: 3, domain: 2, expected: 5 },
      ...{
        inFirstParagraph: 1.5,
        headsProse: 2,
        headsFacts: 1.5,
        titleOnly: -1,
      },
      ...{ person: -6, sentence: -3, wordy: -0.3, tag: -1.5, late: -1 },
    },
  },
  mutations: ['no links', 'no captions'],
  async examples(page, { kind, companies }) {
    if (kind !== 'detail') return [];
    const keys = companies.flatMap(({ name, aliases = [] }) => [name, ...aliases].map(nameKey));
    return companyNameOptions(page, investorKeysOf(page, investorName(page))).map(({ key, spellings, features }) => ({
      features,
      right: keys.includes(key),
      // The labelled pages come from few investors, and one investor's pages are all alike.
      weight: 0.25,
      choice: 'name',
      note: `"${spellings[0]?.name}"`,
    }));
  },
};

/** Whether a value that was read from a company page is right. */
export const companyValue: Judgement = {
  file: 'lib/extraction/company/value.weights.json',
  model: COMPANY_VALUE_MODEL,
  prior: { bias: 2, weights: { labelled: 1.8, tag: 0.3, prose: 0, repeated: 1, disputed: -1.5 } },
  mutations: ['no classes', 'no headings'],
  async examples(page, labels) {
    const [company] = labels.companies;
    const read = labels.kind === 'detail' && readCompany(pageContextOf(page, {}), []);
    if (!read || !company) return [];
    return COMPARED_FIELDS.flatMap((field) => {
      const [features, value] = [read.valueFeatures[field], read.finding.values[field]?.value];
      const outcome = outcomeOf(field, value, company, labels);
      const isKnown = features && (outcome === 'right' || outcome === 'wrong');
      return isKnown ? { features, right: outcome === 'right', note: `${field} "${value}"` } : [];
    });
  },
};
