import type { Reading } from '../model/reading';
import { admit } from './admission';
import { type Profile, profileOf } from './profile';
import { sightingsOf } from './sightings';

/** The companies of a reading, as if nothing else were known of them or of their investor. */
export function atFirstSight(investorId: string, reading: Reading, at: number): Profile[] {
  const sightings = sightingsOf(reading, { investorSites: [investorId], checksum: '', at, collectedAt: at });
  return admit(investorId, [], sightings).map(profileOf);
}
