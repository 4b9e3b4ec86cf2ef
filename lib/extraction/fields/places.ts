import { unpackWords } from '../../text/front-coding';
import { mapDefined } from '../../text/grouping';
import { AREAS, placeKey } from '../../vocabulary/places';
import table from '../../vocabulary/places.generated.json';

const TOWNS = new Set(unpackWords(table.towns));
const COUNTRIES_AND_STATES = new Set(unpackWords(table.areas));
const STATE_CODES = new Set(table.stateCodes.toUpperCase().split(','));
const WIDE_AREAS = new Set(Object.values(AREAS).join().split(',').map(placeKey));
const MAX_LENGTH = 80;
const MAX_WORDS = 4;
const BETWEEN_PLACES = /[,/|&;()+]| [-–] | and |\b\d{4,5}\b/i;

/** The towns, states and countries of "Boston, MA and Lyon (France)", without postcodes. */
export const partsOfPlace = (text: string): string[] =>
  mapDefined(text.split(BETWEEN_PLACES), (part) => part.trim() || undefined);

/** Whether the text is one country, state or larger area. */
export const isArea = (text: string): boolean => COUNTRIES_AND_STATES.has(placeKey(text));

function isKnown(text = ''): boolean {
  const key = placeKey(text);
  return COUNTRIES_AND_STATES.has(key) || TOWNS.has(key);
}

/** Whether the text is a place and nothing else. An unknown town counts where its state or country follows it. */
export function isPlace(text: string): boolean {
  if (text.length > MAX_LENGTH) return false;
  if (isKnown(text)) return true;
  if (!BETWEEN_PLACES.test(text)) return false;
  const parts = partsOfPlace(text);
  const isPlaceAt = (part: string, index: number): boolean => {
    // "Paris, FR" has a country's code. "Health, AI" has none.
    const isCode = index > 0 && (STATE_CODES.has(part) || (/^[A-Z]{2,3}$/.test(part) && isKnown(parts[index - 1])));
    const isNamed = part[0] !== part[0]?.toLowerCase() && part.split(' ').length <= MAX_WORDS;
    const isPlaced = (): boolean => parts.slice(index + 1).some((later) => isArea(later) || STATE_CODES.has(later));
    return isKnown(part) || isCode || (isNamed && isPlaced());
  };
  return parts.length > 0 && parts.every(isPlaceAt);
}

/** Whether the place is larger than a country, as the choices of a filter are. */
export const isRegion = (text: string): boolean => partsOfPlace(text).every((part) => WIDE_AREAS.has(placeKey(part)));
