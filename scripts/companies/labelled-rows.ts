import type { ByField } from '../../lib/model/fields';
import { investorSiteOf } from '../../lib/text/sites';
import { COMPARED_FIELDS, labelledValue } from '../evaluate/labels';
import { savedPages } from '../evaluate/saved-pages';
import { foldOf } from '../fit/folds';

/** A company as the labels of one page give it. */
export interface LabelledRow {
  investor: string;
  fold: number;
  values: ByField<string>;
}

/** The rows of the folder that the command line names first. Without one, it prints `usage` and ends the process. */
export function labelledRows(folder: string | undefined, usage: string): LabelledRow[] {
  if (!folder || folder.startsWith('-')) {
    console.error(usage);
    process.exit(2);
  }
  return savedPages(folder).flatMap(({ labels: { url, companies } }) =>
    companies.map((company) => {
      const values = COMPARED_FIELDS.map((field) => [field, labelledValue(company, field)]);
      return {
        investor: investorSiteOf(url),
        fold: foldOf(url),
        values: { name: company.name, ...Object.fromEntries(values.filter(([, value]) => value)) },
      };
    }),
  );
}
