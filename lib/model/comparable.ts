export const SECTORS = [
  'AI',
  'Enterprise software',
  'Developer tools and infrastructure',
  'Cybersecurity',
  'Fintech',
  'Crypto',
  'Healthcare',
  'Biotech',
  'Climate and energy',
  'Food and agriculture',
  'Consumer',
  'Commerce and marketplaces',
  'Media and games',
  'Education',
  'Real estate and construction',
  'Mobility and logistics',
  'Industrials',
  'Hardware and deep tech',
  'Aerospace and defence',
  'Business services',
] as const;
export const REGIONS = [
  'Europe',
  'North America',
  'Latin America',
  'Middle East',
  'Africa',
  'Asia',
  'Oceania',
] as const;
export const ROUNDS = [
  'Pre-seed',
  'Seed',
  'Series A',
  'Series B',
  'Series C+',
  'Early',
  'Growth',
  'Buyout',
  'Other',
] as const;

export type Sector = (typeof SECTORS)[number];
export type Region = (typeof REGIONS)[number];
export type Round = (typeof ROUNDS)[number];

/** A site's words in terms that are the same for all sites. What is unknown or ambiguous stays empty. */
export interface Comparable {
  /** What near spellings of the name share. */
  stem: string;
  sectors: Sector[];
  /** `stated` where the site's industry gave the sectors, `inferred` where the description did. */
  sectorBasis?: 'stated' | 'inferred';
  /** ISO 3166-1 alpha-2. */
  countries: string[];
  regions: Region[];
  /** The investor's entry. */
  rounds: Round[];
}

export const NOT_COMPARED: Comparable = { stem: '', sectors: [], countries: [], regions: [], rounds: [] };
