import type { Features, Model } from '../../discovery/classify/model';
import type { Finding } from '../../model/finding';
import { shareOf } from '../../text/grouping';
import { INVITATIONS, PAGE_PARTS } from '../../vocabulary/rows';
import { wordsOf } from '../../vocabulary/words';
import { addressKindOf } from '../columns/row-links';
import { isFund } from '../fields/deal';
import type { InvestorKeys } from '../names/investor';
import type { NamedGrid } from './list';
import weights from './row.weights.json';
import { bearsFirmsName, isArticleRow, isPersonRow, isPhrase, isTagRow, sampleRowReader } from './sample-rows';

export const ROW_MODEL: Model = weights;

/** A column is usual where this share of the rows fills it, and a row fits where it fills this share of those. */
const USUAL = 0.6;
/** More rows than this that do not fit are a second template, such as the exits' plainer cards. */
const MAX_ODD_ROWS = 4;

/** Gives the features by which a row of a chosen list is judged to be a company, and not an intro, a tile or a link. */
export function rowFeatureReader(whole: NamedGrid, investor: InvestorKeys) {
  const { grid, links, names } = whole;
  const sampleRow = sampleRowReader(whole);
  const usual = grid.columns.filter((column) => column.kind !== 'classes' && column.filled.length >= grid.size * USUAL);
  const gaps = links.map((_, row) => shareOf(usual, (column) => !column.cells[row]));
  const isOdd = (row: number): boolean => (gaps[row] ?? 0) > 1 - USUAL;
  const hasOneTemplate = names.rows.filter((name, row) => name && isOdd(row)).length <= MAX_ODD_ROWS;
  const linkedShare = shareOf(links, (row) => row.some((link) => link.target !== 'platform'));
  const backedShare = shareOf(names.rows, (name) => Boolean(name?.backedBy.length));

  /** Costly to work out, and beside the point where a link to the company bears the name out. */
  function otherKinds(row: number): Features {
    const sample = sampleRow(row);
    const words = wordsOf(sample.name ?? '');
    const tag = Number(isTagRow(sample));
    return {
      tag,
      tagAmongLinks: tag * linkedShare,
      person: Number(isPersonRow(sample)) * linkedShare,
      article: Number(isArticleRow(sample)),
      phrase: Number(isPhrase(sample)),
      invitation: Number(INVITATIONS.test(words) || sample.name?.endsWith('?') === true),
      pagePart: Number(PAGE_PARTS.has(words)),
      fund: Number(isFund(sample.name ?? '')),
      firmsOwn: Number(bearsFirmsName(sample, investor)),
      linksToSection: Number(
        sample.links.some(
          (link) =>
            link.target === 'own' &&
            link.rows < 2 &&
            addressKindOf(link) !== 'company' &&
            addressKindOf(link) !== 'other',
        ),
      ),
    };
  }

  return (row: number, { website, detailUrl }: Finding['values']): Features => {
    const backedBy = names.rows[row]?.backedBy ?? [];
    const isProved = website !== undefined && backedBy.includes('domain');
    const features = {
      website: Number(website !== undefined),
      companyPage: Number(detailUrl !== undefined),
      nameBacked: Number(backedBy.length > 0),
      lacksLink: (website ?? detailUrl) ? 0 : linkedShare,
      lacksBacking: backedBy.length > 0 ? 0 : backedShare,
      gaps: gaps[row],
      offTemplate: Number(hasOneTemplate && isOdd(row)),
      secondTemplate: Number(!hasOneTemplate && isOdd(row)),
      firstOrLast: Number(row === 0 || row === grid.size - 1),
    };
    return isProved ? features : Object.assign(features, otherKinds(row));
  };
}
