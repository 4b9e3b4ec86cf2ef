import { FIELD_NAMES, type Field } from '../../model/fields';
import { pageKey } from '../../text/addresses';
import { siteLabel } from '../../text/hosts';
import { compatibleNames, keySimilarity } from '../../text/names';
import { isSpelled } from '../columns/finding';
import type { RowName } from '../names/name-rows';
import type { NameSourceKind } from '../names/sources';
import type { Row } from './rows';

const hostOf = (row: Row): string | undefined => {
  const website = row.finding.values.website?.value;
  return website && siteLabel(website.split('/', 3)[2] ?? '');
};
/** "acme.ai" and "acme.bank" have one label. */
const endingOf = (row: Row): string | undefined => row.finding.values.website?.value.split('/')[2]?.split('.').at(-1);
const pageOf = ({ finding: { values } }: Row): string | undefined =>
  values.detailUrl && pageKey(values.detailUrl.value);
const differ = (a: string | undefined, b: string | undefined): boolean => a !== undefined && b !== undefined && a !== b;

const conflict = (a: Row, b: Row): boolean =>
  differ(pageOf(a), pageOf(b)) ||
  differ(hostOf(a), hostOf(b)) ||
  (a.name.key !== b.name.key && differ(endingOf(a), endingOf(b)));

/**
 * Whether two rows that share a key are one company. One name with two pages or sites is two companies, and so are two
 * names on one buyer's site or in one announcement.
 */
function mayBeOne(a: Row, b: Row, key: string): boolean {
  const alike = keySimilarity(a.name.key, b.name.key);
  const isGuess = !isSpelled(a.name) || !isSpelled(b.name);
  if (key.startsWith('page'))
    return isGuess || alike > 0 || !a.card || !b.card || a.name.cell.place !== b.name.cell.place;
  if (conflict(a, b)) return false;
  return alike === 1 || isGuess || (alike > 0.5 && (key.startsWith('site') || !a.card || !b.card));
}

/** "Acme" and "Acme Robotics", but not "Arc" and "Arcadia". A name from an address has no spaces to go by. */
const startsAlike = ({ name: a }: Row, { name: b }: Row): boolean =>
  isSpelled(a) && isSpelled(b) ? compatibleNames(a.name, b.name) : a.key.startsWith(b.key) || b.key.startsWith(a.key);

const MAX_LOOSE_PAIRS = 40_000;

/** The companies of a page, gathered from its lists: a grid and its modals, a carousel's clones, the DOM and its JSON. */
export class CompanySet {
  readonly rows: Row[] = [];
  private readonly byKey = new Map<string, Row[]>();

  private static keysOf(row: Row): string[] {
    const [page, host] = [pageOf(row), hostOf(row)];
    const slug = page?.slice(page.lastIndexOf('/') + 1).replace(/[^a-z\d]/g, '');
    const keys = page ? [`page ${page}`, `name ${row.name.key}`] : [`name ${row.name.key}`];
    if (host) keys.push(`site ${host}`);
    for (const name of [host, slug]) if (name && name !== row.name.key) keys.push(`name ${name}`);
    return keys;
  }

  /** The companies here that the row may be, by the surest key that finds any. */
  private matching(row: Row, keys?: string[]): Row[] {
    if (this.rows.length === 0) return [];
    for (const key of keys ?? CompanySet.keysOf(row)) {
      const same = this.byKey.get(key)?.filter((other) => mayBeOne(row, other, key)) ?? [];
      if (same.length > 0) return same;
    }
    return [];
  }

  /** The same company, if it is here already. A row that fits two namesakes is neither. */
  find(row: Row): Row | undefined {
    const [same, another] = this.matching(row);
    return another ? undefined : same;
  }

  hasName(key: string): boolean {
    return this.byKey.has(`name ${key}`);
  }

  /** Pairs a list's rows with companies. Once `enough` of them pair plainly, the rest may pair by a like name. */
  match(rows: Row[], enough: number): Map<Row, Row> {
    const matches = new Map<Row, Row>();
    for (const row of rows) {
      const known = this.find(row);
      if (known) matches.set(row, known);
    }
    const taken = new Set(matches.values());
    const [left, free] = [rows.filter((row) => !matches.has(row)), this.rows.filter((row) => !taken.has(row))];
    if (matches.size <= rows.length * enough || left.length * free.length > MAX_LOOSE_PAIRS) return matches;
    const mayPair = (row: Row, other: Row): boolean => !conflict(row, other) && startsAlike(row, other);
    for (const row of left) {
      const [alike, another] = free.filter((other) => mayPair(row, other));
      if (alike && !another && !left.some((rival) => rival !== row && mayPair(rival, alike))) matches.set(row, alike);
    }
    return matches;
  }

  /** Adds what the row knows to its company. A new company is let in only with `admit`. */
  add(row: Row, known: Row | undefined, admit: boolean): void {
    const keys = CompanySet.keysOf(row);
    if (known) merge(known, row);
    else if (admit && this.matching(row, keys).length === 0) this.rows.push(row);
    else return;
    const kept = known ?? row;
    for (const key of keys) {
      const rows = this.byKey.get(key) ?? [];
      if (!rows.includes(kept)) this.byKey.set(key, [...rows, kept]);
    }
  }
}

/** The sources that print a name, from the worst spelling to the best. */
const PRINTED: NameSourceKind[] = ['caption', 'description', 'text'];

/** A printed name replaces one from an address or a file, and a different one from a worse source. */
const spellsBetter = (name: RowName, known: RowName): boolean =>
  (name.key !== known.key || !isSpelled(known)) && PRINTED.indexOf(name.from) > PRINTED.indexOf(known.from);

/** Fills a company's empty fields from another row of it. */
function merge(known: Row, row: Row): void {
  const { values } = known.finding;
  let { signals } = known.finding;
  const other = row.finding;
  const chances = { ...known.finding.chances };
  known.finding.chances = chances;
  function takeChance(field: Field): void {
    const chance = other.chances?.[field];
    if (chance === undefined) delete chances[field];
    else chances[field] = chance;
  }
  if (spellsBetter(row.name, known.name)) {
    values.name = other.values.name;
    known.name = row.name;
    takeChance('name');
    signals = signals.filter(({ name }) => name !== 'name-guessed');
  }
  for (const field of FIELD_NAMES) {
    if (values[field] || !other.values[field]) continue;
    values[field] = other.values[field];
    takeChance(field);
    signals.push(...other.signals.filter((signal) => signal.field === field));
  }
  const doubts = known.finding.doubts ?? other.doubts;
  if (doubts) known.finding.doubts = doubts.filter(({ field }) => !values[field]);
  // A company under "All" and again under "Exited" has exited.
  if (other.values.status?.value === 'exited' && row.card && known.card) values.status = other.values.status;
  if (other.method !== known.finding.method && !signals.some((signal) => signal.name === 'tiers-agree')) {
    signals.push({ name: 'tiers-agree', detail: "the page's embedded data" });
  }
  known.finding.signals = signals;
}
