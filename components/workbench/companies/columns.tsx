import type { ComponentChildren } from 'preact';
import { countryName } from '../../../lib/companies/country-name';
import { completenessOf, leastSure, type Row } from '../../../lib/companies/row';
import { keyReader, type SortKey } from '../../../lib/companies/sort';
import { ROUNDS } from '../../../lib/model/comparable';
import { type ByField, FIELD_NAMES, FIELDS, type Field } from '../../../lib/model/fields';
import { METHODS } from '../../../lib/model/methods';
import type { Holding } from '../../../lib/model/record';
import { TERMS } from '../../shared/glossary';
import { CompletenessMeter, ConfidenceBadge } from '../../shared/scores';
import { StateTag } from '../../shared/tag';
import { formatAgo } from '../../shared/wording';
import type { TableColumn } from '../data-table';
import { firmNames, holdersOf } from '../library';
import { filter } from './address';
import { distinct, FieldCell, InvestorChips, Several, shownValue, text } from './cells';

/** `holdings` are those of the row that pass the filter. */
export interface Column extends Omit<TableColumn<Row>, 'cell'> {
  /** Set where the cell can be edited and has evidence. */
  field?: Field;
  cell(row: Row, holdings: Holding[], width: number): ComponentChildren;
  sortBy(row: Row, holdings: Holding[]): SortKey;
  /** Its order depends on which holdings pass. */
  ofHoldings?: boolean;
}

const WIDTH_BY_TYPE = { text: 140, url: 160, list: 150, year: 118, status: 88 };
const WIDTHS: ByField<number> = { name: 156, description: 210, investmentYear: 94 };
const ABOUT: ByField<string> = {
  industry: 'The industry in the site’s own words.',
  location: 'The place in the site’s own words.',
  stage: 'The stage in the site’s own words.',
  status: TERMS.status.about,
  investmentYear: TERMS.year.about,
  listedUnder: TERMS.listedUnder.about,
};

function fieldColumn(field: Field): Column {
  const ofHoldings = FIELDS[field].about === 'holding';
  const read = keyReader(field);
  return {
    key: field,
    field,
    label: field === 'investmentYear' ? TERMS.year.label : FIELDS[field].label,
    about: ABOUT[field],
    width: WIDTHS[field] ?? WIDTH_BY_TYPE[FIELDS[field].type],
    ofHoldings,
    sortBy: (row, holdings) =>
      ofHoldings && holdings.length === 1 ? read(holdings[0] as Holding) : shownValue(row, holdings, field),
    cell: (row, holdings) => <FieldCell {...{ row, holdings, field }} />,
  };
}

const textColumn = (
  key: keyof typeof TERMS,
  width: number,
  read: (row: Row, holdings: Holding[]) => string,
): Column => ({
  key,
  ...TERMS[key],
  width,
  sortBy: read,
  cell: (row, holdings) => text(read(row, holdings)),
});

function timeColumn(key: 'firstSeenAt' | 'lastObservedAt' | 'lastVerifiedAt', label: string): Column {
  const pick = key === 'firstSeenAt' ? Math.min : Math.max;
  const read = ({ holdings }: Row) => pick(...holdings.map((holding) => holding[key] ?? 0)) || undefined;
  const cell = (row: Row) => {
    const time = read(row);
    return text(time ? formatAgo(time) : undefined, true);
  };
  return { key, label, width: 112, sortBy: read, cell };
}

const roundsIn = (holdings: Holding[]) =>
  ROUNDS.filter((round) => holdings.some(({ comparable }) => comparable.rounds.includes(round)));

const FIRST_FIELDS: Field[] = ['name', 'description', 'status', 'investmentYear', 'website'];

export const COLUMNS: Column[] = [
  fieldColumn('name'),
  {
    key: 'investor',
    label: 'Investors',
    width: 220,
    ofHoldings: true,
    sortBy: (_, [first]) => first && firmNames.value.get(first.investorId),
    cell: (row, holdings, width) => <InvestorChips {...{ row, holdings, width }} />,
  },
  {
    key: 'holders',
    ...TERMS.holders,
    width: 84,
    sortBy: (row) => holdersOf.value(row).length,
    cell: (row) => <span class="numeric">{holdersOf.value(row).length}</span>,
  },
  fieldColumn('description'),
  {
    ...textColumn('sector', 160, ({ comparable }) => comparable.sectors.join()),
    cell: ({ comparable: { sectors, sectorBasis } }) => (
      <Several values={sectors} chosen={filter.value.sector} inferred={sectorBasis === 'inferred'} />
    ),
  },
  {
    ...textColumn('country', 128, ({ comparable }) => comparable.countries.map(countryName).join(', ')),
    cell: ({ comparable: { countries, regions } }) =>
      countries.length > 0 ? (
        <Several values={countries.map(countryName)} chosen={filter.value.country?.map(countryName)} />
      ) : (
        text(regions.join(', '), true)
      ),
  },
  fieldColumn('investmentYear'),
  fieldColumn('status'),
  textColumn('region', 120, ({ comparable }) => comparable.regions.join(', ')),
  {
    ...textColumn('round', 112, (_, holdings) => roundsIn(holdings).join(', ')),
    cell: (_, holdings) => <Several values={roundsIn(holdings)} chosen={filter.value.round} />,
    ofHoldings: true,
    sortBy: (_, holdings) => roundsIn(holdings).map((round) => ROUNDS.indexOf(round))[0],
  },
  fieldColumn('website'),
  ...FIELD_NAMES.filter((field) => !FIRST_FIELDS.includes(field)).map(fieldColumn),
  {
    key: 'confidence',
    ...TERMS.confidence,
    width: 108,
    sortBy: (row) => leastSure(row).confidence,
    cell: (row) => <ConfidenceBadge confidence={leastSure(row).confidence} badge={leastSure(row).badge} />,
  },
  {
    key: 'completeness',
    ...TERMS.completeness,
    width: 128,
    sortBy: completenessOf,
    cell: (row) => <CompletenessMeter value={completenessOf(row)} />,
  },
  {
    ...textColumn('state', 124, (row) => leastSure(row).state),
    cell: (row) => <StateTag state={leastSure(row).state} />,
  },
  textColumn('method', 170, ({ holdings }) => distinct(holdings.map(({ method }) => METHODS[method].label)).join(', ')),
  textColumn('flags', 170, ({ holdings }) =>
    distinct(holdings.flatMap(({ flags }) => flags))
      .join(', ')
      .replaceAll('-', ' '),
  ),
  timeColumn('firstSeenAt', 'First seen'),
  timeColumn('lastObservedAt', 'Last seen'),
  timeColumn('lastVerifiedAt', 'Last verified'),
];
