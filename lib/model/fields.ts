import * as z from 'zod/mini';

interface FieldFacts {
  label: string;
  /** The CSV header. */
  column: string;
  /** What the field adds to completeness. The weights sum to 100. */
  weight: number;
  /** A fact about the company holds at every investor; a fact about the holding holds at one. */
  about: 'company' | 'holding';
  /** `list` values are joined by `LIST_SEPARATOR`; a `year` is four digits; a `status` is `active` or `exited`. */
  type: 'text' | 'url' | 'list' | 'year' | 'status';
}

/** Every field that Assay collects. Values are strings throughout, and an unknown value is absent. */
export const FIELDS = {
  name: { label: 'Name', column: 'name', weight: 20, about: 'company', type: 'text' },
  website: { label: 'Website', column: 'website', weight: 20, about: 'company', type: 'url' },
  description: { label: 'Description', column: 'description', weight: 0, about: 'company', type: 'text' },
  industry: { label: 'Industry', column: 'industry', weight: 15, about: 'company', type: 'list' },
  stage: { label: 'Stage', column: 'stage', weight: 0, about: 'holding', type: 'text' },
  status: { label: 'Status', column: 'status', weight: 5, about: 'holding', type: 'status' },
  investmentYear: { label: 'Investment year', column: 'investment_year', weight: 10, about: 'holding', type: 'year' },
  foundedYear: { label: 'Founding year', column: 'founded_year', weight: 0, about: 'company', type: 'year' },
  location: { label: 'Location', column: 'location', weight: 10, about: 'company', type: 'text' },
  ceo: { label: 'CEO', column: 'ceo', weight: 10, about: 'company', type: 'list' },
  founders: { label: 'Founders', column: 'founders', weight: 0, about: 'company', type: 'list' },
  role: { label: 'Role', column: 'role', weight: 5, about: 'holding', type: 'text' },
  ownership: { label: 'Ownership', column: 'ownership', weight: 5, about: 'holding', type: 'text' },
  detailUrl: { label: "Investor's page", column: 'detail_url', weight: 0, about: 'holding', type: 'url' },
  exitYear: { label: 'Exit year', column: 'exit_year', weight: 0, about: 'holding', type: 'year' },
  acquirer: { label: 'Acquirer', column: 'acquirer', weight: 0, about: 'holding', type: 'text' },
  fund: { label: 'Fund', column: 'fund', weight: 0, about: 'holding', type: 'list' },
  listedUnder: { label: 'Site section', column: 'listed_under', weight: 0, about: 'holding', type: 'text' },
} as const satisfies Record<string, FieldFacts>;

export type Field = keyof typeof FIELDS;
export type ByField<T> = Partial<Record<Field, T>>;

export const FIELD_NAMES = Object.keys(FIELDS) as Field[];
export const LIST_SEPARATOR = '; ';
export const fieldSchema = z.enum(FIELD_NAMES);

/** The label as it stands inside a sentence. */
export const labelOf = (field: Field): string =>
  FIELDS[field].label.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
