import type { State } from '../../lib/model/record';

/** The words of the screens, with what each means. Exported files keep their own column names and values. */
export const TERMS = {
  confidence: {
    label: 'Confidence',
    about:
      'How likely it is that what is filled in is right, from 0 to 100. A company has that of its least sure record.',
  },
  completeness: {
    label: 'Completeness',
    about: 'How much is filled in. A site that says little gives a short red bar, though what it says may be right.',
  },
  state: { label: 'Verification', about: 'What stands behind a record: automatic rules, a second source or a person.' },
  method: { label: 'Read from', about: 'Where Assay found the company, and how it read the page.' },
  record: {
    label: 'Record',
    about: 'What one firm’s site says of one company. A company with three investors has three records.',
  },
  holders: { label: 'Held by', about: 'How many of your collected firms list the company now.' },
  sector: {
    label: 'Sector',
    about: 'The same twenty sectors for all sites. One in italics is inferred from the description.',
  },
  region: { label: 'Region', about: 'The part of the world where the company is based.' },
  country: { label: 'Country', about: 'Where the company is based, from the place that a site gives.' },
  round: { label: 'Round', about: 'The round in which the firm came in, in the same terms for all sites.' },
  year: { label: 'Invested', about: 'The year in which the firm first invested.' },
  status: { label: 'Status', about: 'Whether the firm still holds the company or has exited, as its site says.' },
  listedUnder: { label: 'Site section', about: 'The heading or tab under which the firm’s site shows the company.' },
  listing: {
    label: 'Still on the site',
    about: 'Whether the firm’s site still showed the company when it was last collected.',
  },
  flags: {
    label: 'Warnings',
    about: 'What looks wrong, such as a year in the future. Assay never corrects it unasked.',
  },
} as const;

export const STATE_MEANINGS: Record<State, string> = {
  unverified: 'It has not passed Assay’s automatic rules.',
  machine_verified: 'It passed Assay’s automatic rules. No person has looked at it.',
  multi_source_verified: 'Two independent sources agree, such as two firms.',
  human_reviewed: 'A person confirmed it.',
  disputed: 'Sources contradict each other, or a person rejected it.',
  stale: 'The site no longer lists it, or has not been read for a long time.',
};
