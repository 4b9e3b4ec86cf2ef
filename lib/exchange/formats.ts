interface FormatFacts {
  label: string;
  /** How a file of this format is named. */
  ending: string;
  about: string;
}

/** The formats in which records can leave Assay. */
export const FORMATS = {
  csv: { label: 'CSV', ending: '.csv', about: 'One row a record, for Excel, Sheets or a script.' },
  xlsx: { label: 'Excel', ending: '.xlsx', about: 'The same columns, with real numbers and dates.' },
  json: { label: 'JSON', ending: '.json', about: 'With each value’s receipt, the history and the quality reports.' },
  tsv: { label: 'Tab-separated text', ending: '.tsv', about: 'Ready to paste into Excel or Sheets.' },
  affinity: {
    label: 'Affinity',
    ending: '.affinity.csv',
    about: 'Matched on the website. No blank cells, which would erase.',
  },
  hubspot: { label: 'HubSpot', ending: '.hubspot.csv', about: 'Matched on “Company domain name”.' },
  attio: { label: 'Attio', ending: '.attio.csv', about: 'Matched on “Domains”.' },
  salesforce: { label: 'Salesforce', ending: '.salesforce.csv', about: 'Use “Domain” as the external id.' },
} as const satisfies Record<string, FormatFacts>;

export type Format = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as Format[];

/** The formats that can hold any table, unlike a CRM's. */
export const TABLE_FORMATS = ['csv', 'xlsx', 'json', 'tsv'] as const satisfies Format[];

export type TableFormat = (typeof TABLE_FORMATS)[number];

export const isTableFormat = (format: Format): format is TableFormat => TABLE_FORMATS.some((each) => each === format);

export const CRM_FORMATS = FORMAT_NAMES.filter((format) => !isTableFormat(format));

/** The further files that a CRM preset may write, by the suffix of their names. */
export const COMPANIONS = { 'no-domain': 'those set apart', 'all-columns': 'all columns' } as const;

export type Companion = keyof typeof COMPANIONS;

export const COMPANION_NAMES = Object.keys(COMPANIONS) as Companion[];

/** The format that a file's name asks for, by its longest known ending. */
export function formatOfFile(name: string): Format | undefined {
  return FORMAT_NAMES.findLast((format) => name.toLowerCase().endsWith(FORMATS[format].ending));
}
