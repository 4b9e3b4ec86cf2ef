import { readPage } from '../../lib/extraction/chain';
import { DEFAULT_SETTINGS } from '../../lib/model/settings';
import { squash } from '../../lib/text/normalise';
import { investorSiteOf } from '../../lib/text/sites';
import { judgedParts } from '../../lib/trust/checks/reading-checks';
import { CONFIDENCE } from '../../lib/trust/checks/risks';
import { derive } from '../../lib/trust/derive';
import { recordsOfReading } from '../../lib/trust/identity/add-sightings';
import type { ResolvedRecord } from '../../lib/trust/resolve';
import { agrees, compare, makesRowWrong } from '../evaluate/compare';
import { type LabelledCompany, type Labels, labelledValue } from '../evaluate/labels';
import type { Example, Judgement } from './judgement';

/** A value that the labels neither back nor contradict is mostly right, but says less. */
const UNLABELLED = 0.3;

/** Whether a row that is none of the labelled companies is one of the missed ones under a wrong name. */
function isMisnamed({ values }: ResolvedRecord, missed: LabelledCompany[]): boolean {
  const name = squash(values.name ?? '');
  return missed.some(
    (company) =>
      name.includes(squash(company.name)) ||
      squash(company.name).includes(name) ||
      (['website', 'detailUrl'] as const).some((field) => {
        const [value, labelled] = [values[field], labelledValue(company, field)];
        return value && labelled && agrees(field, value, labelled);
      }),
  );
}

/** One example for each part of each record. Of a row that is no company, the values are neither right nor wrong. */
function examplesOf(records: ResolvedRecord[], labels: Labels): Example[] {
  const { rows, missed } = compare(records, labels);
  const options = { now: Date.now(), staleDays: DEFAULT_SETTINGS.staleDays };
  return rows.flatMap(({ row: record, company, fields, right: isRight }) => {
    const belongs = company !== undefined || isMisnamed(record, missed);
    const row = { id: record.stored.id, isRight, isFlagged: derive(record, [], options).holding.flags.length > 0 };
    return judgedParts(record).map(({ part, features, leastRisk }): Example => {
      const common = { features, row: { ...row, leastRisk }, note: `${part} of ${record.values.name}` };
      if (part === 'company') return { ...common, right: belongs };
      if (part === 'name') return { ...common, right: company !== undefined, weight: Number(belongs) };
      const outcome = part === 'listedUnder' ? undefined : fields[part];
      return {
        ...common,
        note: `${common.note}, “${record.values[part]}”,`,
        right: !makesRowWrong(part, outcome, record.values, labels),
        weight: outcome === undefined ? 0 : outcome === 'unlabelled' ? UNLABELLED : 1,
      };
    });
  });
}

/** It is fitted last, on the chances that the other judgements give to pages that they were not fitted on. */
export const confidence: Judgement = {
  file: 'lib/trust/checks/confidence.weights.json',
  model: CONFIDENCE,
  prior: {
    bias: 0,
    isBiasFixed: true,
    // No weight may change its sign: a surer input must never give a lower confidence.
    leeway: 4,
    weights: {
      ...{ company: 2, 'company: odds': 0.8, 'company: no link': -0.5, 'company: two tiers agree': 1 },
      ...{
        'company: list unjudged': -2,
        'company: unjudged': 1.5,
        'company: ai-detail': 4,
        'company: ai-listing': 0.5,
      },
      ...{ 'company: fallback-markdown': -1, 'company: harvested-external': -2, 'company: global-fallback-title': -3 },
      ...{ name: 2, 'name: odds': 0.8, 'name: unjudged': 2.5, 'name: guessed': -1, 'name: cut out': -0.5 },
      ...{ value: 3, 'value: odds': 0.6, 'value: unjudged': 2, 'value: from prose': -1.5 },
      ...{ 'website: unlike the name': -2, 'status: gone public': -2 },
    },
  },
  mutations: ['no classes', 'no captions', 'grafted'],
  async examples({ document }, labels) {
    const { reading } = await readPage(document, labels.url);
    return examplesOf(recordsOfReading(investorSiteOf(labels.url), reading, Date.now()), labels);
  },
};
