import type { ByField, Field } from '../model/fields';
import type { Investor } from '../model/investor';
import type { Holding } from '../model/record';
import { pageKey, parseAddress } from '../text/addresses';
import { memoize } from '../text/memoize';
import { fold } from '../vocabulary/words';
import { countryName } from './country-name';
import type { Row } from './row';

export type NamedFirm = Pick<Investor, 'id' | 'name' | 'sites'>;
type Test = (row: Row) => boolean;

/** Left out of the search: it holds the investor's own address, which would match every row. */
const UNSEARCHED: Field = 'detailUrl';
const LATIN_RANGES = [
  [0xc0, 0x24f],
  [0x1e00, 0x1eff],
] as const;

let accentedForms: Map<string, string> | undefined;

function listAccentedForms(): Map<string, string> {
  const forms = new Map<string, string>();
  for (const [first, last] of LATIN_RANGES) {
    for (let code = first; code <= last; code++) {
      const letter = String.fromCharCode(code);
      const plain = fold(letter);
      if (plain !== letter.toLowerCase()) forms.set(plain, (forms.get(plain) ?? '') + letter);
    }
  }
  return forms;
}

/** Folds the query into the pattern rather than folding every row, so a search needs no index to be quick. */
function patternOf(word: string): string {
  accentedForms ??= listAccentedForms();
  const letters = [...word.normalize('NFC')].map((typed) => {
    const plain = fold(typed);
    const forms = accentedForms?.get(plain);
    const isLatin = forms && plain.length === 1 && typed.length === 1;
    return isLatin ? `[${typed}${plain}${forms}]` : typed.replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
  });
  return letters.join('');
}

const anywhere = (word: string) => new RegExp(patternOf(word), 'i');
/** Names of firms, sectors and places are few and cover many rows, so "ai" must not find all of Spain. */
const atWordStart = (word: string) => new RegExp(`(?:^|[\\s(/-])${patternOf(word)}`, 'i');
const wordsIn = (search: string): string[] => search.match(/\S+/g) ?? [];

function mentions(values: ByField<string>, pattern: RegExp): boolean {
  for (const field in values) {
    if (field !== UNSEARCHED && pattern.test(values[field as Field] ?? '')) return true;
  }
  return false;
}

/** A web or mail address, without its scheme and "www.". */
function addressIn(word: string): string | undefined {
  const url = parseAddress(word.replace(/^[^/]*@/, ''));
  return url && pageKey(url);
}

/** Whether an address is on a site: a domain, with a folder where the host is shared. */
function liesOn(address: string): (site: string | undefined) => boolean {
  const [host = '', ...folders] = address.split(/[/?#]/);
  const hosts = host.split('.').map((_, from, labels) => labels.slice(from).join('.'));
  const sites = new Set<string | undefined>([
    ...hosts,
    ...folders.map((_, to) => [host, ...folders.slice(0, to + 1)].join('/')),
  ]);
  return (site) => sites.has(site);
}

function namesFirm(word: string): (firm: NamedFirm) => boolean {
  const [pattern, address] = [atWordStart(word), addressIn(word)];
  const isOn = address && liesOn(address);
  return ({ name, sites }) => pattern.test(name) || (isOn ? sites.some(isOn) : false);
}

/** The firms whose name has all the words, or on whose site the address lies. */
export function searchFirms<Firm extends NamedFirm>(firms: readonly Firm[], search: string): Firm[] {
  const tests = wordsIn(search).map(namesFirm);
  return firms.filter((firm) => tests.every((test) => test(firm)));
}

/** The rows that an address points at: by the company's site, or by an investor's page about it. */
function rowsAt(address: string, rows: readonly Row[]): Set<Row> {
  const isOn = liesOn(address);
  const isPage = ({ values: { detailUrl } }: Holding) =>
    detailUrl?.includes(address.replace(/[?#].*/, '')) && pageKey(detailUrl) === address;
  return new Set(rows.filter((row) => isOn(row.domain) || row.holdings.some(isPage)));
}

function wordTest(word: string, rows: readonly Row[], firms: readonly NamedFirm[]): Test {
  const address = addressIn(word);
  const pointedAt = address ? rowsAt(address, rows) : undefined;
  if (pointedAt?.size) return (row) => pointedAt.has(row);
  const [pattern, start] = [anywhere(word), atWordStart(word)];
  const firmIds = new Set(firms.filter(namesFirm(word)).map(({ id }) => id));
  const isName = memoize((name) => start.test(name));
  const isCountry = memoize((code) => start.test(countryName(code)));
  const isIn = ({ investorId, values }: Holding) => firmIds.has(investorId) || mentions(values, pattern);
  return ({ holdings, comparable: { sectors, regions, countries } }) =>
    holdings.some(isIn) || sectors.some(isName) || regions.some(isName) || countries.some(isCountry);
}

/** Whether a row has all the words, whatever their case or accents, in its values or in the names of its investors. */
export function searchTest(search: string, rows: readonly Row[], firms: readonly NamedFirm[]): Test {
  const tests = wordsIn(search).map((word) => wordTest(word, rows, firms));
  return tests.reduce<Test>(
    (earlier, test) => (row) => earlier(row) && test(row),
    () => true,
  );
}

/** The rows whose name has a word that starts like the search, then the others. */
export function namesFirst(rows: readonly Row[], search: string): Row[] {
  const pattern = atWordStart(search.trim());
  const [named, others]: [Row[], Row[]] = [[], []];
  for (const row of rows) (pattern.test(row.values.name ?? '') ? named : others).push(row);
  return named.concat(others);
}
