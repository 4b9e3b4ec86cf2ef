import type { Reading } from '../../lib/model/reading';
import type { Holding } from '../../lib/model/record';
import { investorSiteOf } from '../../lib/text/sites';
import { previewOf } from '../../lib/trust/derive';

/** The records that one click on the page exports from an empty profile, in page order. */
export const holdingsOfReading = (reading: Reading): Holding[] =>
  previewOf(investorSiteOf(reading.url), reading).filter(({ rejected }) => !rejected);
