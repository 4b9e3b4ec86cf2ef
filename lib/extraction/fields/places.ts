import { memoize } from '../../text/grouping';
import { AREAS, placeKey } from '../../vocabulary/places';
import table from '../../vocabulary/places.generated.json';

const NAMES = new Set(table.names.split(','));
const STATE_CODES = new Set(table.stateCodes.toUpperCase().split(','));
const WIDE_AREAS = new Set(Object.values(AREAS).join().split(',').map(placeKey));
const MAX_LENGTH = 80;
const MAX_WORDS = 4;

/** The towns, states and countries of "Boston, MA and Lyon (France)", without postcodes. */
export const partsOfPlace = (text: string): string[] =>
  text.split(/[,/|&;()+]| [-–] | and |\b\d{4,5}\b/).flatMap((part) => part.trim() || []);

/** Whether the text is a place and nothing else. An unknown town counts where its state or country follows it. */
export const isPlace = memoize((text: string): boolean => {
  if (text.length > MAX_LENGTH) return false;
  const parts = partsOfPlace(text);
  const isKnown = (part = ''): boolean => NAMES.has(placeKey(part));
  const last = parts.at(-1) ?? '';
  // "Paris, FR" has a country's code. "Health, AI" has none.
  const endsInCode =
    parts.length > 1 && (STATE_CODES.has(last) || (/^[A-Z]{2,3}$/.test(last) && isKnown(parts.at(-2))));
  return (
    isKnown(text) ||
    ((endsInCode || isKnown(last)) &&
      parts.every(
        (part) => isKnown(part) || (part[0] !== part[0]?.toLowerCase() && part.split(' ').length <= MAX_WORDS),
      ))
  );
});

/** Whether the place is larger than a country, as the choices of a filter are. */
export const isRegion = (text: string): boolean => partsOfPlace(text).every((part) => WIDE_AREAS.has(placeKey(part)));
