import type { Field } from '../../model/fields';
import type { Sighting } from '../../model/sighting';
import { givenAt, type ResolvedRecord } from '../resolve';
import { agree } from './agreement';

/** Facts about a company that have one right value. */
const SHOULD_AGREE: Field[] = ['ceo', 'foundedYear'];

/** Another source's value for a fact on which sources should agree. */
export interface Contradiction {
  field: Field;
  value: string;
  /** Who says so, and where. A colleague's correction at another investor has no sighting. */
  source: string;
  sighting?: Sighting;
  at: number;
}

/** Every value of another page or investor that cannot be true together with the one in force. */
export function contradictionsOf(record: ResolvedRecord, peers: ResolvedRecord[]): Contradiction[] {
  return SHOULD_AGREE.flatMap((field) => {
    const held = record.values[field];
    if (!held || record.corrections[field]) return [];
    const ofPages = (record.fieldSightings[field] ?? []).map((sighting) => ({
      value: sighting.values[field]?.value,
      source: sighting.role === 'company-site' ? 'The company’s own site' : 'Another page of this investor',
      sighting,
      at: sighting.firstSeenAt,
    }));
    const ofPeers = peers.map((peer) => ({
      value: peer.values[field],
      source: `Another investor, ${peer.stored.investorId},`,
      sighting: peer.corrections[field] ? undefined : peer.fieldSightings[field]?.[0],
      at: givenAt(peer, field),
    }));
    return [...ofPages, ...ofPeers].flatMap(({ value, at, ...said }) =>
      value && !agree(field, held, value) ? [{ ...said, field, value, at: Math.max(at, givenAt(record, field)) }] : [],
    );
  });
}
