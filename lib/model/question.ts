import type { Field } from './fields';

/** Rules that one field's value can break. Each is also a flag. */
export const VALUE_RULES = [
  'year-too-early',
  'year-in-future',
  'year-unreadable',
  'founded-after-investment',
  'ownership-out-of-range',
  'website-not-url',
  'too-many-industries',
] as const;

/** Causes that are about a whole column, so that an answer also holds for the rows that it gets later. */
export const COLUMN_CAUSES = ['unsure-value', 'left-out', 'same-on-all-pages'] as const;

/** Causes on which each record needs a look of its own. A record is asked about under the first that it has. */
export const RECORD_CAUSES = [
  'disputed',
  'opposing-decisions',
  'conflicting-edits',
  'source-changed',
  'probable-duplicate',
  'low-confidence',
  'audit',
] as const;

export type ValueRule = (typeof VALUE_RULES)[number];
export type RecordCause = (typeof RECORD_CAUSES)[number];
export type Cause = RecordCause | ValueRule | (typeof COLUMN_CAUSES)[number] | 'unsure-company';

/** Something about one record that a person could settle. */
export interface Concern {
  cause: Exclude<Cause, RecordCause>;
  field?: Field;
  /** From 0 to 1: the chance that the record is wrong in this, or lacks a right value. */
  risk: number;
  /** The value, where it was left out of the record. */
  value?: string;
  /** The page shows the company as a picture. */
  isLogo?: boolean;
}

/** What the rows of one question have in common. */
export const causeKey = ({ cause, field }: { cause: Cause; field?: Field }): string => `${cause} ${field ?? ''}`;

export const isRecordCause = (cause: Cause): cause is RecordCause => RECORD_CAUSES.some((each) => each === cause);
