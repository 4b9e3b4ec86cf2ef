import type { Reading } from '../../lib/model/reading';
import type { Holding } from '../../lib/model/record';
import { DEFAULT_SETTINGS } from '../../lib/model/settings';
import { investorSiteOf } from '../../lib/text/sites';
import { derive } from '../../lib/trust/derive';
import { recordsOfReading } from '../../lib/trust/identity/add-sightings';

/** The records that one click on the page gives in an empty profile, in page order. */
export function holdingsOfReading(reading: Reading): Holding[] {
  const options = { now: Date.now(), staleDays: DEFAULT_SETTINGS.staleDays };
  return recordsOfReading(investorSiteOf(reading.url), reading, options.now)
    .map((record) => derive(record, [], options).holding)
    .sort((a, b) => a.position - b.position);
}
