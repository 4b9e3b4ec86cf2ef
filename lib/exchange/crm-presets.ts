import type { Company } from '../companies/company';
import { type Field, LIST_SEPARATOR } from '../model/fields';
import { confidenceOf, investorsOf, lastSeenAt, ofHoldings } from './company-sheet';
import type { InvestorNames } from './record-sheet';
import { type Column, cellText, type Sheet } from './sheet';

interface Preset {
  /** The columns that the CRM knows by name; the one that it matches on is among them. */
  own: Column<Company>[];
  /** How the CRM reads several values in one cell. */
  join(values: string[]): string;
  /** The CRM erases a stored value when it imports a blank. */
  erasesOnBlank?: boolean;
}

/** Every preset has this column. */
export const ID_HEADER = 'Assay company id';

const value = (header: string, field: Field): Column<Company> => ({ header, cell: ({ values }) => values[field] });
const domain = (header: string): Column<Company> => ({ header, cell: (company) => company.domain });
const items = (company: Company, field: Field) => company.values[field]?.split(LIST_SEPARATOR) ?? [];

/** A separator inside a value would split it in two. */
const joinBy = (separator: string) => (values: string[]) =>
  values
    .map((text) =>
      text
        .split(separator)
        .map((part) => part.trim())
        .join(' '),
    )
    .join(separator);

const PRESETS = {
  affinity: {
    own: [value('Organization Name', 'name'), value('Website', 'website'), value('Description', 'description')],
    join: joinBy(';'),
    erasesOnBlank: true,
  },
  hubspot: {
    own: [
      value('Company name', 'name'),
      domain('Company domain name'),
      value('Website URL', 'website'),
      value('Description', 'description'),
    ],
    join: joinBy(';'),
  },
  attio: { own: [value('Name', 'name'), domain('Domains'), value('Description', 'description')], join: joinBy(',') },
  salesforce: {
    own: [
      value('Account Name', 'name'),
      value('Website', 'website'),
      domain('Domain'),
      { header: 'Industry', cell: (company) => items(company, 'industry')[0] },
      value('Description', 'description'),
    ],
    join: joinBy(';'),
  },
} satisfies Record<string, Preset>;

export type Crm = keyof typeof PRESETS;

/** Investors' own words for industries go under "Sectors": HubSpot refuses an "Industry" that is not on its list. */
function sharedColumns({ join }: Preset, names: InvestorNames): Column<Company>[] {
  return [
    { header: 'Investors', cell: (company) => join(investorsOf(company, names)) },
    { header: 'Sectors', cell: (company) => join(items(company, 'industry')) },
    value('Location', 'location'),
    value('Year founded', 'foundedYear'),
    { header: 'CEO', cell: (company) => join(items(company, 'ceo')) },
    { header: 'Founders', cell: (company) => join(items(company, 'founders')) },
    { header: 'Assay confidence', cell: confidenceOf },
    { header: 'Assay last seen', cell: (company) => new Date(lastSeenAt(company)).toISOString().slice(0, 10) },
    { header: ID_HEADER, cell: (company) => company.id },
    { header: 'Portfolio status', cell: (company) => join(ofHoldings(company, 'status')) },
    { header: 'Investment rounds', cell: (company) => join(ofHoldings(company, 'stage')) },
    { header: 'First investment year', cell: (company) => ofHoldings(company, 'investmentYear')[0] },
    { header: 'Exit year', cell: (company) => ofHoldings(company, 'exitYear').at(-1) },
    { header: 'Acquirer', cell: (company) => join(ofHoldings(company, 'acquirer')) },
    { header: 'Assay sector', cell: ({ comparable }) => join(comparable.sectors) },
    { header: 'Assay country', cell: ({ comparable }) => join(comparable.countries) },
    { header: 'Assay region', cell: ({ comparable }) => join(comparable.regions) },
  ];
}

/** Companies under the headers that a CRM's importer maps by itself. */
export function crmSheet(crm: Crm, companies: readonly Company[], names: InvestorNames): Sheet<Company> {
  const preset: Preset = PRESETS[crm];
  const columns = [...preset.own, ...sharedColumns(preset, names)];
  const isFilled = ({ cell }: Column<Company>) => companies.some((company) => cellText(cell(company)));
  return {
    columns: preset.erasesOnBlank && companies.length ? columns.filter(isFilled) : columns,
    rows: companies,
  };
}

/** For a CRM that erases on a blank, only the columns that every row fills. */
export function withoutBlanks(crm: Crm, { columns, rows }: Sheet<Company>): Sheet<Company> {
  const { erasesOnBlank }: Preset = PRESETS[crm];
  return { columns: columns.filter(({ cell }) => !erasesOnBlank || rows.every((row) => cellText(cell(row)))), rows };
}
