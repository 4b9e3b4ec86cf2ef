import { type ByField, type Field, LIST_SEPARATOR } from '../model/fields';
import type { Flag } from '../model/record';
import { webAddress } from './sites';

const EARLIEST_DEAL = 1990;
const TOO_MANY_INDUSTRIES = 5;

export interface Violation {
  flag: Flag;
  field: Field;
}

function isOwnershipOutOfRange(ownership: string): boolean {
  const shares = /%|^[-−\d.,\s]+$/.test(ownership) ? ownership.match(/(?<![\d%]\s?)[-−]?\d+(?:[.,]\d+)?/g) : null;
  const upper = /[-–]\s?(\d+(?:\.\d+)?)\s?%/.exec(ownership)?.slice(1) ?? [];
  return [...(shares ?? []), ...upper].some((share) => {
    const percent = Number(share.replace('−', '-').replace(',', '.'));
    return percent < 0 || percent > 100;
  });
}

/** The rules that the values break. It only reports: no value is ever corrected. */
export function validate(values: ByField<string>, now: number): Violation[] {
  const violations: Violation[] = [];
  const rule = (flag: Flag, field: Field, breaks: (value: string) => boolean) => {
    const value = values[field];
    if (value !== undefined && breaks(value)) violations.push({ flag, field });
  };
  for (const field of ['investmentYear', 'exitYear', 'foundedYear'] as const) {
    rule('year-unreadable', field, (year) => !/^\d{4}$/.test(year));
    rule('year-in-future', field, (year) => Number(year) > new Date(now).getFullYear());
    if (field !== 'foundedYear') rule('year-too-early', field, (year) => Number(year) < EARLIEST_DEAL);
  }
  rule('founded-after-investment', 'foundedYear', (year) => Number(year) > Number(values.investmentYear));
  rule('ownership-out-of-range', 'ownership', isOwnershipOutOfRange);
  rule('website-not-url', 'website', (website) => !webAddress(website));
  rule('too-many-industries', 'industry', (list) => list.split(LIST_SEPARATOR).length >= TOO_MANY_INDUSTRIES);
  return violations;
}
