import { partsOfPlace } from '../extraction/fields/places';
import type { Region } from '../model/comparable';
import { groupBy } from '../text/grouping';
import { memoize } from '../text/memoize';
import { AREAS, EVERYDAY_WORDS, OTHER_NAMES, placeKey } from '../vocabulary/places';
import generated from './gazetteer.generated.json';

/** By ISO 3166-1 code. Each list holds comma-separated place keys; a town is `key:thousands of inhabitants`. */
export type Gazetteer = Record<
  string,
  { region: Region; names: string; states: string; stateCodes: string; towns: string }
>;

/** Where a stated location lies. Both lists are in the order of the text, and empty where it is ambiguous. */
export interface Located {
  /** ISO 3166-1 alpha-2. */
  countries: string[];
  regions: Region[];
}

/** One thing that a name can mean. `size` ranks the meanings of one name. */
interface Meaning {
  key: string;
  country: string;
  kind: 'town' | 'area' | 'state code' | 'country code';
  size: number;
}

const gazetteer = generated as Gazetteer;
/** A country outranks any town, and so do listed names and the states that have codes. Other states outrank small towns. */
const SIZES = { country: 100_000, state: 300 };
/** A name that several countries have is taken for the largest place only where that is this many times the next. */
const CLEAR_LEAD = 3;
/** A town of so many thousands is known abroad without its country. */
const CITY = 500;

const keysIn = (list: string): string[] => (list ? list.split(',') : []);
const regionOfArea = new Map(
  Object.entries(AREAS).flatMap(([region, list]) =>
    keysIn(list).map((name) => [placeKey(name), region === 'none' ? undefined : (region as Region)]),
  ),
);

let index: Map<string, Meaning[]> | undefined;

function buildIndex(): Map<string, Meaning[]> {
  const meanings = Object.entries(gazetteer).flatMap(([country, { names, states, stateCodes, towns }]) => {
    const all = (keys: string[], kind: Meaning['kind'], size: number): Meaning[] =>
      keys.map((key) => ({ key, country, kind, size }));
    return [
      ...all([...keysIn(names), ...keysIn(OTHER_NAMES[country] ?? '').map(placeKey)], 'area', SIZES.country),
      ...all(keysIn(states), 'area', stateCodes ? SIZES.country : SIZES.state),
      ...all(keysIn(stateCodes), 'state code', 1),
      ...all([country.toLowerCase()], 'country code', 1),
      ...keysIn(towns).flatMap((town) => {
        const [key = '', size] = town.split(':');
        return all([key], 'town', Number(size));
      }),
    ];
  });
  return groupBy(meanings, ({ key }) => [key]);
}

function meaningsOf(part: string): Meaning[] {
  index ??= buildIndex();
  const isCode = /^[A-Z.]{2,4}$/.test(part) && placeKey(part).length < 4;
  const lastWord = placeKey(part.split(' ').at(-1) ?? '');
  // "Washington USA" has no comma before its country.
  const meanings = index.get(placeKey(part)) ?? index.get(lastWord)?.filter(({ size }) => size === SIZES.country);
  return (meanings ?? []).filter(({ kind }) => kind === 'area' || isCode === (kind !== 'town'));
}

/** The one country that the meanings point to, if there is one. */
function countryOf(meanings: Meaning[]): string | undefined {
  const [first, ...rest] = meanings.toSorted((a, b) => b.size - a.size);
  const rival = rest.find(({ country }) => country !== first?.country);
  return first && (!rival || first.size >= rival.size * CLEAR_LEAD) ? first.country : undefined;
}

export const regionOf = (country: string): Region | undefined => gazetteer[country]?.region;

/** "London, New York" are two cities, though New York is a state too and the country has a small London. */
function areTwoCities(before: Meaning[], part: string): boolean {
  const isCity = ({ kind, size }: Meaning): boolean => kind === 'town' && size >= CITY;
  const city = [`${part} city`, `${part} DC`].flatMap(meaningsOf).find(isCity);
  const first = countryOf(before);
  return city !== undefined && before.some(({ size }) => size >= CITY) && first !== undefined && first !== city.country;
}

/** Joins each town with the state and country after it, and gives the meanings that remain for each place. */
function placesIn(parts: string[]): Meaning[][] {
  const places: Meaning[][] = [];
  for (const part of parts) {
    const own = meaningsOf(part);
    const before = places.at(-1);
    // "London" is a county too, but after "Boston" it is a second town.
    const isLargeTown = own.some(({ kind, size }) => kind === 'town' && own.every((other) => other.size <= size));
    const wider = isLargeTown || areTwoCities(before ?? [], part) ? [] : own.filter(({ kind }) => kind !== 'town');
    const agreed = before?.filter(({ country }) => wider.some((meaning) => meaning.country === country)) ?? [];
    const isTown = before?.every(({ kind }) => kind === 'town');
    const states = wider.filter(({ kind }) => kind === 'state code');
    if (agreed.length > 0)
      places.splice(
        -1,
        1,
        agreed.map((meaning) => ({ ...meaning, kind: 'area' })),
      );
    // The tables lack most small towns, so "Dublin, OH" and "Malvern, PA" go by the state.
    else if (isTown && states.length > 0) places.splice(-1, 1, states);
    else if (isTown && wider.length > 0 && before?.every(({ size }) => size < SIZES.state)) places.splice(-1, 1, wider);
    else places.push(parts.length === 1 && EVERYDAY_WORDS.has(placeKey(part)) ? wider : own);
  }
  return places;
}

/** The countries and regions of a location as a site words it: "Cambridge, MA", "Berlin / London", "Nordics". */
export const locate = memoize((location: string): Located => {
  index ??= buildIndex();
  const parts = index.has(placeKey(location)) ? [location] : partsOfPlace(location);
  const places = placesIn(parts.filter((part) => !regionOfArea.has(placeKey(part))));
  const countries = [...new Set(places.flatMap((meanings) => countryOf(meanings) ?? []))];
  const regions = [
    ...countries.flatMap((country) => regionOf(country) ?? []),
    ...parts.flatMap((part) => regionOfArea.get(placeKey(part)) ?? []),
  ];
  return { countries, regions: [...new Set(regions)] };
});
