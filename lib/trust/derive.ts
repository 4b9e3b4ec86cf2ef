import { type ByField, FIELD_NAMES, FIELDS, type Field } from '../model/fields';
import type { Check, Holding, HoldingDetail, ValueSource } from '../model/record';
import type { Sighting } from '../model/sighting';
import { type Assessment, assess, type Circumstances } from './assess';
import { isRejected, standing } from './decisions';
import { badgeOf } from './ledger';
import { removedAtOf } from './observations';
import type { Profile } from './profile';

/** Companies that no listing shows come after those that one does. */
const UNLISTED = 1e12;
const VERIFYING = new Set(['rules-passed', 'site-agrees', 'investor-agrees', 'confirmed', 'list-confirmed', 'added']);

function completenessOf(values: ByField<string>): number {
  return FIELD_NAMES.reduce((sum, field) => sum + (values[field] ? FIELDS[field].weight : 0), 0);
}

function holdingOf(profile: Profile, { ledger, flags, disputedFields, lastObservedAt }: Assessment): Holding {
  const { dossier, current, values } = profile;
  const verifiedAt = ledger.checks.filter(({ name }) => VERIFYING.has(name)).map(({ at }) => at);
  return {
    id: dossier.id,
    investorId: dossier.investorId,
    companyId: profile.companyId,
    values,
    domain: profile.domain,
    sourceUrl: current[0]?.url,
    position: Math.min(UNLISTED, ...current.filter(({ role }) => role === 'listing').map(({ position }) => position)),
    method: profile.method,
    confidence: ledger.confidence,
    completeness: completenessOf(values),
    badge: badgeOf(ledger.confidence),
    state: ledger.state,
    flags,
    disputedFields,
    rejected: isRejected(dossier),
    reviewed: standing(dossier, 'confirm', 'confirm-list', 'reject', 'edit', 'add').length > 0 || undefined,
    firstSeenAt: dossier.firstSeenAt,
    lastObservedAt,
    lastVerifiedAt: verifiedAt.length > 0 ? Math.max(...verifiedAt) : undefined,
    removedAt: removedAtOf(dossier.sightings),
  };
}

function sourcesOf(field: Field, { corrections, witnesses }: Profile, { contradictions }: Assessment): ValueSource[] {
  const ofPage = ({ values, checksum, url, firstSeenAt: at, method, role, followed }: Sighting): ValueSource[] => {
    const said = values[field];
    const harvested = role === 'company-site' ? 'harvested-external' : 'harvested-internal';
    return said
      ? [{ by: 'page', ...said, checksum, url, at, method: followed && method !== 'ai-detail' ? harvested : method }]
      : [];
  };
  const dissenters = contradictions.flatMap((each) => (each.field === field && each.sighting) || []);
  const all = [
    ...(corrections[field] ?? []).map((correction): ValueSource => ({ by: 'person', ...correction })),
    ...[...(witnesses[field] ?? []), ...dissenters].flatMap(ofPage),
  ];
  return all.filter((source, index) => all.findIndex(({ value }) => value === source.value) === index);
}

/** The record as lists show it, with the checks that gave it its confidence and state. */
export function derive(
  profile: Profile,
  peers: Profile[],
  circumstances: Circumstances,
): { holding: Holding; checks: Check[] } {
  const assessment = assess(profile, peers, circumstances);
  return { holding: holdingOf(profile, assessment), checks: assessment.ledger.checks };
}

/** The record with all that backs it. */
export function deriveDetail(profile: Profile, peers: Profile[], circumstances: Circumstances): HoldingDetail {
  const assessment = assess(profile, peers, circumstances);
  const sources = FIELD_NAMES.map((field) => [field, sourcesOf(field, profile, assessment)] as const);
  return {
    ...holdingOf(profile, assessment),
    sources: Object.fromEntries(sources.filter(([, found]) => found.length > 0)),
    checks: assessment.ledger.checks,
    sightings: profile.current
      .filter(({ role }) => role !== 'company-site')
      .map(({ id, mark, url, method, firstSeenAt }) => ({ id, name: mark.name, url, method, at: firstSeenAt })),
    twinIds: profile.dossier.neighbours?.twinIds ?? [],
  };
}
