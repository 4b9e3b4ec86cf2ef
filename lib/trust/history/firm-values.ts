import type { ByField, Field } from '../../model/fields';
import type { Sighting } from '../../model/sighting';
import type { StoredRecord } from '../../model/stored-record';
import { groupBy } from '../../text/grouping';
import { squash } from '../../text/normalise';
import { currentOf, isCompanyPage } from './observations';

const FEWEST_PAGES = 3;
/** Two companies hardly ever share these. */
const UNIQUE = 1 / 2;
/** Many of a regional or a young fund's companies do share these, so it takes more pages, and review asks. */
const SHARED = 3 / 4;

/** A value that more than this share of the company pages give is the firm's. */
const MOST_PAGES: ByField<number> = {
  ...{ website: UNIQUE, description: UNIQUE, ceo: UNIQUE, founders: UNIQUE },
  ...{ location: SHARED, foundedYear: SHARED, investmentYear: SHARED },
};
const COMPARED = Object.keys(MOST_PAGES) as Field[];

/** The `column` of a doubt that is a value of the firm. */
export const OF_FIRM = 'of the firm';

const keyOf = ({ values }: Sighting, field: Field): string => squash(values[field]?.value ?? '');

/** The keys of the values that are a firm's own. */
export type FirmValues = ByField<string>;

/** Pass all the firm's stored records. Where the listing gives the same for most, the companies do share the value. */
export function firmValuesIn(storedRecords: StoredRecord[]): FirmValues {
  const companies = storedRecords.map(({ sightings }) => currentOf(sightings)).filter((own) => own.some(isCompanyPage));
  const found: FirmValues = {};
  for (const field of COMPARED) {
    const givers = groupBy(companies, (own) => own.filter(isCompanyPage).flatMap((page) => keyOf(page, field) || []));
    for (const [key, sharers] of givers) {
      if (sharers.length < FEWEST_PAGES || sharers.length <= (MOST_PAGES[field] ?? 1) * companies.length) continue;
      const listed = sharers.filter((own) => own.some((each) => each.role === 'listing' && keyOf(each, field) === key));
      if (listed.length <= sharers.length / 2) found[field] = key;
    }
  }
  return found;
}

/** Notes on a company page's sighting which of its values are the firm's. */
export function withFirmValuesMarked(found: FirmValues, sighting: Sighting): Sighting {
  if (!isCompanyPage(sighting)) return sighting;
  const { ofFirm = [], ...rest } = sighting;
  const fields = COMPARED.filter((field) => found[field] && keyOf(sighting, field) === found[field]);
  if (fields.join() === ofFirm.join()) return sighting;
  return fields.length > 0 ? { ...rest, ofFirm: fields } : rest;
}

/** The stored records that need no change come back as they are. */
export function markFirmValues(storedRecords: StoredRecord[], found = firmValuesIn(storedRecords)): StoredRecord[] {
  return storedRecords.map((stored) => {
    const sightings = stored.sightings.map((sighting) => withFirmValuesMarked(found, sighting));
    return sightings.every((each, index) => each === stored.sightings[index]) ? stored : { ...stored, sightings };
  });
}

/** The sighting less the firm's values. Those that the companies could share become doubts. */
export function withoutFirmValues(sighting: Sighting): Sighting {
  if (!sighting.ofFirm) return sighting;
  const [values, doubts] = [{ ...sighting.values }, [...(sighting.doubts ?? [])]];
  for (const field of sighting.ofFirm) {
    const said = values[field];
    if (said && MOST_PAGES[field] === SHARED) doubts.push({ ...said, field, column: OF_FIRM, chance: 1 - SHARED });
    delete values[field];
  }
  return { ...sighting, values, doubts };
}
