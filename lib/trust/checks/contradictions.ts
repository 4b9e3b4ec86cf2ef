import type { Field } from '../../model/fields';
import type { Sighting } from '../../model/sighting';
import { activeDecisions } from '../history/decisions';
import { type Correction, givenAt, type ResolvedRecord } from '../resolve';
import { agree } from './agreement';

/** Facts about a company that have one right value. */
export const SHOULD_AGREE: Field[] = ['ceo', 'foundedYear'];

/** Another source's value for a fact on which sources should agree. */
export interface Contradiction {
  field: Field;
  value: string;
  /** Who says so, and where: on a page, or in a person's correction at another investor. */
  source: string;
  sighting?: Sighting;
  correction?: Correction;
  /** A person gave or confirmed it, so only one answer for the whole company ends the dispute. */
  isFromPerson?: boolean;
  at: number;
}

const isGivenOrConfirmed = (record: ResolvedRecord, field: Field): boolean =>
  record.corrections[field] !== undefined ||
  activeDecisions(record.stored, 'confirm').some(({ at }) => at >= givenAt(record, field));

/** Whether the record, or one of its current pages, gives a value that cannot be true together with this one. */
export function dissents(
  { values, corrections, fieldSightings }: ResolvedRecord,
  field: Field,
  value: string,
): boolean {
  const given = corrections[field] ? [values[field]] : fieldSightings[field]?.map((each) => each.values[field]?.value);
  return given?.some((other) => other && !agree(field, value, other)) ?? false;
}

/** Every value of another page or investor that cannot be true together with the one in force. Only a person contradicts a person. */
export function contradictionsOf(record: ResolvedRecord, peers: ResolvedRecord[]): Contradiction[] {
  return SHOULD_AGREE.flatMap((field) => {
    const inForce = record.values[field];
    if (!inForce) return [];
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
      correction: peer.corrections[field]?.[0],
      isFromPerson: isGivenOrConfirmed(peer, field),
      at: givenAt(peer, field),
    }));
    const others = record.corrections[field] ? ofPeers.filter((peer) => peer.isFromPerson) : [...ofPages, ...ofPeers];
    return others.flatMap(({ value, at, ...said }) =>
      value && !agree(field, inForce, value)
        ? [{ ...said, field, value, at: Math.max(at, givenAt(record, field)) }]
        : [],
    );
  });
}
