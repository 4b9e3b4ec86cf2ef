import type { Model } from '../../lib/discovery/classify/model';
import { COLUMN } from './column';
import { companyName, companyValue } from './company';
import { confidence } from './confidence';
import type { Judgement } from './judgement';
import { furtherList, list, rival, row } from './lists';
import { name } from './name';
import { companyPage, investor } from './pages';
import { website } from './website';

/** In the order in which they are fitted: each may build on those before it. */
export const JUDGEMENTS: Record<string, Judgement> = {
  name,
  list,
  rival,
  'further-list': furtherList,
  row,
  column: COLUMN,
  website,
  'company-name': companyName,
  'company-value': companyValue,
  investor,
  'company-page': companyPage,
  confidence,
};

/** Makes the extractor in this page judge by other models. */
export function useModels(models: Record<string, Model>): void {
  for (const [name, model] of Object.entries(models)) Object.assign(JUDGEMENTS[name]?.model ?? {}, model);
}
