import type { Comparable } from './comparable';
import type { ByField, Field } from './fields';
import type { Receipt } from './finding';
import type { Method } from './methods';
import type { Concern } from './question';

export const STATES = [
  'unverified',
  'machine_verified',
  'multi_source_verified',
  'human_reviewed',
  'disputed',
  'stale',
] as const;
export const BADGES = ['green', 'yellow', 'red'] as const;

/** Why a record needs a look. A flag never changes a value, and a flagged record is never green. */
export const FLAGS = {
  incomplete: 'It has no link: neither a website nor a page at the investor',
  'year-too-early': 'A year lies before 1990',
  'year-in-future': 'A year lies in the future',
  'year-unreadable': 'A year is not four digits',
  'founded-after-investment': 'It was founded after the investment',
  'ownership-out-of-range': 'The ownership lies outside 0 to 100%',
  'website-not-url': 'The website is not a web address',
  'too-many-industries': 'It has five or more industries',
  'probable-duplicate': 'Another record of this investor is probably the same company',
  'drop-pending': 'The investor no longer lists it, and a person has yet to say whether it is gone',
  'source-changed': 'A source has changed since a person decided',
  'conflicting-edits': 'Two people gave one field different values',
  'opposing-decisions': 'Two people decided differently on it, as its history shows',
} as const;

export type Flag = keyof typeof FLAGS;
export type State = (typeof STATES)[number];
export type Badge = (typeof BADGES)[number];

/** One investor's holding of one company: what lists, filters and CSV need. Times are epoch milliseconds. */
export interface Holding {
  id: string;
  investorId: string;
  /** Shared by the records that have one website. Among `linkedHoldings`, by all records of one company. */
  companyId: string;
  values: ByField<string>;
  comparable: Comparable;
  /** What people have said to "Same company?". An answer stands on the records of both its sides. */
  answers?: { id: string; at: number; same: boolean; side: 0 | 1 }[];
  /** The website's registrable domain, where it is the company's own. */
  domain?: string;
  sourceUrl?: string;
  /** Page order. */
  position: number;
  method: Method;
  confidence: number;
  completeness: number;
  badge: Badge;
  state: State;
  flags: Flag[];
  /** Fields on which sources contradict each other. */
  disputedFields: Field[];
  /** What review may ask about it, beyond its state and the flags that concern it as a whole. */
  concerns?: Concern[];
  /** A reviewer rejected it, or a model did: it is kept so that it does not return, and is never exported. */
  rejected: boolean;
  /** Only a model has rejected it. */
  setAside?: boolean;
  /** A person has confirmed, corrected or rejected it. */
  reviewed?: boolean;
  firstSeenAt: number;
  lastObservedAt: number;
  lastVerifiedAt?: number;
  removedAt?: number;
}

/** Where a value came from: a place in stored evidence, or a person's edit. */
export type ValueSource =
  | { by: 'page'; value: string; checksum: string; url: string; at: number; method: Method; receipt: Receipt }
  | { by: 'person'; value: string; decisionId: string; at: number };

export interface Check {
  name: string;
  outcome: 'passed' | 'failed' | 'noted';
  /** The check as a plain sentence. */
  sentence: string;
  at: number;
  checksum?: string;
  before: number;
  after: number;
  /** The state in which the check left the record. */
  state: State;
  /** The flag that it raised. */
  flag?: Flag;
  /** The person's decision that it records, while that can be undone. */
  decisionId?: string;
}

/** A record with all that backs it. */
export interface HoldingDetail extends Holding {
  /** For each field, the source of the value in force first, then those of differing values. */
  sources: ByField<ValueSource[]>;
  /** For empty fields, the value that was left out as too doubtful. */
  doubts: ByField<Extract<ValueSource, { by: 'page' }>>;
  /** In the order in which they apply. The last one's `after` and `state` are the record's. */
  checks: Check[];
  /** The parts into which the record can be split. One that was typed has no `url`. */
  parts: { id: string; name: string; site?: string; url?: string; method: Method }[];
  /** The investor's records that are probably the same company. */
  twinIds: string[];
}
