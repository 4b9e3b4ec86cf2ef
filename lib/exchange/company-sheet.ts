import { COMPANY_FIELDS, type Company } from '../companies/company';
import { leastSure } from '../companies/row';
import { type Field, LIST_SEPARATOR } from '../model/fields';
import { COMPARABLE_COLUMNS, fieldColumn, type InvestorNames, yearCell } from './record-sheet';
import { type Sheet, timeColumn } from './sheet';

/** The distinct values that the company's investors give, in ascending order. */
export const ofHoldings = ({ holdings }: Pick<Company, 'holdings'>, field: Field): string[] =>
  [...new Set(holdings.flatMap(({ values }) => values[field]?.split(LIST_SEPARATOR) ?? []))].sort();

export const investorsOf = ({ investorIds }: Pick<Company, 'investorIds'>, names: InvestorNames): string[] =>
  investorIds.map((id) => names.get(id) ?? id).sort();

export const confidenceOf = (company: Company): number => leastSure(company).confidence;
export const lastSeenAt = ({ holdings }: Company): number => Math.max(...holdings.map((each) => each.lastObservedAt));

/** One row a company, with all its investors. */
export function companySheet(companies: readonly Company[], names: InvestorNames): Sheet<Company> {
  const all = (field: Field) => (company: Company) => ofHoldings(company, field).join(LIST_SEPARATOR);
  return {
    rows: companies,
    columns: [
      fieldColumn('name'),
      { header: 'domain', cell: ({ domain }) => domain },
      { header: 'investors', cell: (company) => investorsOf(company, names).join(LIST_SEPARATOR) },
      { header: 'investor_count', cell: ({ investorIds }) => investorIds.length },
      ...COMPANY_FIELDS.filter((field) => field !== 'name').map(fieldColumn),
      ...COMPARABLE_COLUMNS,
      { header: 'status', cell: all('status') },
      { header: 'first_investment_year', cell: (company) => yearCell(ofHoldings(company, 'investmentYear')[0]) },
      { header: 'exit_year', cell: (company) => yearCell(ofHoldings(company, 'exitYear').at(-1)) },
      { header: 'acquirer', cell: all('acquirer') },
      { header: 'confidence', cell: confidenceOf },
      timeColumn('last_observed_at', lastSeenAt),
      { header: 'company_id', cell: ({ id }) => id },
    ],
  };
}
