import { readLocally } from '../../lib/extraction/chain';
import model from '../../lib/extraction/columns/column.weights.json';
import type { Proposal } from '../../lib/extraction/columns/column-topic';
import { findFilters } from '../../lib/extraction/columns/filters';
import type { Column, Grid } from '../../lib/extraction/columns/grid';
import { labelColumns } from '../../lib/extraction/columns/labeller';
import { cardsOf } from '../../lib/extraction/lists/list';
import { shareOf } from '../../lib/text/grouping';
import { outcomeOf, pairRows } from '../evaluate/compare';
import { COMPARED_FIELDS, type LabelledCompany, type Labels } from '../evaluate/labels';
import type { Example, Judgement } from './judgement';

/** A column without its label and class names counts this much of the column as it is. */
const UNNAMED = 0.3;
/** A column of a few cells says less than a full one. */
const FULL_COLUMN = 8;

/** Whether the labels bear the proposal out. Undefined where they say too little. */
function verdictOn(
  { topic, read, features }: Proposal,
  column: Column,
  companies: (LabelledCompany | undefined)[],
  labels: Labels,
): boolean | undefined {
  const outcomes = column.cells.flatMap((cell, row) => {
    const company = companies[row];
    const facts = cell && company ? read(cell) : [];
    const own = features['no test of values'] ? facts : facts.filter(({ field }) => field === topic);
    return own.flatMap(({ field, value }) => {
      const compared = COMPARED_FIELDS.find((each) => each === field);
      return compared && company ? (outcomeOf(compared, value, company, labels) ?? []) : [];
    });
  });
  // A part of a labelled list is "missed", and the column is right to give it.
  const judged = outcomes.filter((outcome) => outcome !== 'unlabelled');
  return judged.length * 2 > outcomes.length ? shareOf(judged, (outcome) => outcome !== 'wrong') > 0.5 : undefined;
}

/** The grid as it would be without labels and class names, so that the values alone must tell. */
const unnamed = ({ size, columns }: Grid): Grid => ({
  size,
  columns: columns.map((column) =>
    column.kind === 'text' && column.filled[0]?.node
      ? { ...column, label: undefined, hint: undefined, identifier: '', before: undefined }
      : column,
  ),
});

/** Which field is this column? The proposals for one column compete. */
export const COLUMN: Judgement = {
  file: 'lib/extraction/columns/column.weights.json',
  model,
  prior: {
    bias: -3,
    weights: {
      label: 4,
      markup: 2.5,
      'readable values': 1,
      'no test of values': 1,
      'label names another field': -1.5,
      'markup names another field': -1.5,
      'unnamed data': -2.5,
      'in a list of its like': 2,
      'description: values show it': 3,
      'description: variety': 1.5,
      'description: start': -2,
      'description: filled': 2,
      'description: in links': -1,
      'description: rows described already': -3,
      'description: unknown label': -1.5,
      'industry: start': 0.8,
      'industry: values show it': 4,
      'industry: variety': -2,
      'industry: phrases': -3,
      'industry: small words': -1,
      'industry: in filters': 2,
      'industry: plain markup': 1.5,
      'location: values show it': 6,
      'location: start': -1.5,
      'stage: values show it': 5,
      'stage: start': -1,
      'role: values show it': 4,
      'founders: values show it': 4,
      'founders: variety': 2,
      'founders: only values': -3.5,
      'founders: filled': 1.5,
      'industry: only values': 0,
      'industry: filled': 1,
      'founders: unknown label': -1,
    },
  },
  mutations: ['no classes'],
  async examples(page, labels) {
    if (labels.kind !== 'listing') return [];
    const { structure } = await readLocally(page, { force: true }, async () => {});
    const lists = structure.judgeAll().flatMap(({ scored, rejection }) => (rejection ? [] : scored.list));
    return lists.flatMap((list) => {
      const { grid, names } = list.whole();
      const rows = names.rows.map((name) => ({ values: { name: name?.name } }));
      const pairs = pairRows(rows, labels.companies);
      const companies = rows.map((row) => pairs.get(row));
      const filters = findFilters(page, cardsOf(list));
      const uses = Object.fromEntries(names.columns.map(({ key }) => [key, 'name' as const]));
      const [asItIs, bare] = [grid, unnamed(grid)].map((each) => labelColumns(each, [], uses, () => filters));
      return (asItIs ?? []).flatMap(({ column, proposals = [] }, index) => {
        const verdictOf = (proposal: Proposal) => verdictOn(proposal, column, companies, labels);
        const isKnown = proposals.some(verdictOf);
        // Labels leave out some fields that a page states, so a value without one is wrong only where nothing names it.
        const examplesOf = (some: Proposal[], share: number): Example[] =>
          some.flatMap((proposal) => {
            const isUnbacked =
              proposal.source === 'values' &&
              !proposals.some(({ topic, source }) => topic === proposal.topic && source !== 'values');
            const isGuess =
              (isUnbacked && proposal.shown < 0.7) || (proposal.source === 'values' && proposal.topic === 'founders');
            const right = verdictOf(proposal) ?? ((isKnown || isGuess) && pairs.size > 0 ? false : undefined);
            if (right === undefined) return [];
            const weight = share * Math.min(1, column.filled.length / FULL_COLUMN);
            const note = `${proposal.topic} for ${share < 1 ? 'unnamed ' : ''}"${column.filled[0]?.text.slice(0, 50)}"`;
            return { features: proposal.features, right, weight, choice: `${list.key} ${column.key} ${share}`, note };
          });
        const stripped = column.label || column.hint ? (bare?.[index]?.proposals ?? []) : [];
        return [
          ...examplesOf(proposals, 1),
          ...examplesOf(column.filled[0]?.node && column.kind === 'text' ? stripped : [], UNNAMED),
        ];
      });
    });
  },
};
