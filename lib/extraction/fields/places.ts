import { CITIES, COUNTRIES, REGIONS, STATES } from '../../vocabulary/places';
import { phrases, wordsOf } from '../../vocabulary/words';

const CITY_AND_STATE =
  /^\p{Lu}[\p{L}.' -]{2,25}, ?(?:A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKNR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]|BC|QC|AB)\b/u;
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

let places: Set<string> | undefined;

function knownPlaces(): Set<string> {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const countries = LETTERS.flatMap((first) => LETTERS.flatMap((second) => names.of(first + second) ?? []));
  return phrases([REGIONS, COUNTRIES, STATES, CITIES, ...countries].join(','));
}

/** Whether the text is a place and nothing else: "Lyon", "Waukesha, WI", "UK & Ireland". */
export function isPlace(text: string): boolean {
  if (text.length > 60) return false;
  if (CITY_AND_STATE.test(text)) return text.split(' ').length <= 7;
  places ??= knownPlaces();
  const parts = text.split(/[,/|&;()]| - | and /).flatMap((part) => wordsOf(part) || []);
  return places.has(parts.at(-1) ?? '') && parts.every((part) => part.split(' ').length <= 4);
}

const regions = phrases(REGIONS);

/** Whether the place is larger than a country, as the choices of a filter are. */
export const isRegion = (text: string): boolean => text.split(/[,/&]/).some((part) => regions.has(wordsOf(part)));
