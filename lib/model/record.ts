import type { ByField, Field } from './fields';
import type { Receipt } from './finding';
import type { Method } from './methods';

export const STATES = [
  'unverified',
  'machine_verified',
  'multi_source_verified',
  'human_reviewed',
  'disputed',
  'stale',
] as const;
export const BADGES = ['green', 'yellow', 'red'] as const;

export type State = (typeof STATES)[number];
export type Badge = (typeof BADGES)[number];

/** One investor's holding of one company: what lists, filters and CSV need. Times are epoch milliseconds. */
export interface Holding {
  id: string;
  investorId: string;
  /** Shared by the records of one company at several investors. */
  companyId: string;
  values: ByField<string>;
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
  flags: string[];
  /** Fields on which sources contradict each other. */
  disputedFields: Field[];
  /** A reviewer rejected it: it is kept so that it does not return, and is never exported. */
  rejected: boolean;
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
}

/** A record with all that backs it. */
export interface HoldingDetail extends Holding {
  /** For each field, the source of the value in force first, then those of differing values. */
  sources: ByField<ValueSource[]>;
  checks: Check[];
}
