import { readLocally } from '../../lib/extraction/chain';
import { WEBSITE_MODEL, websiteFeatures } from '../../lib/extraction/columns/company-links';
import { compare } from '../evaluate/compare';
import type { Judgement } from './judgement';

/** Whether the link that was taken for a company's website is its own. */
export const website: Judgement = {
  file: 'lib/extraction/columns/website.weights.json',
  model: WEBSITE_MODEL,
  prior: { bias: 2, weights: { spells: 3, resembles: 1, unlike: 0, innerPage: -0.7 } },
  mutations: [],
  async examples(page, labels) {
    const { findings } = (await readLocally(page, {}, async () => {})).reading;
    const found = findings.map(({ values }) => ({
      values: { name: values.name?.value, website: values.website?.value },
    }));
    return compare(found, labels).rows.flatMap(({ row, fields }) => {
      const { name, website } = row.values;
      if (!name || !website || !fields.website || !labels.companies.some((company) => company.website)) return [];
      // Labels that give websites give all that are the companies' own.
      const right = fields.website === 'right';
      return { features: websiteFeatures(name, new URL(website)), right, note: `${name}: ${website}` };
    });
  },
};
