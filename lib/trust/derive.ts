import { NOT_COMPARED } from '../model/comparable';
import { type ByField, FIELD_NAMES, FIELDS, type Field } from '../model/fields';
import type { Reading } from '../model/reading';
import type { Check, Holding, HoldingDetail, ValueSource } from '../model/record';
import { DEFAULT_SETTINGS } from '../model/settings';
import type { Sighting } from '../model/sighting';
import { type Assessment, type AssessOptions, assess } from './checks/assess';
import { badgeOf } from './checks/log';
import { activeDecisions, isRejected, isReviewed, isSetAside } from './history/decisions';
import { removedAtOf } from './history/observations';
import { recordsOfReading } from './identity/add-sightings';
import { partsOf } from './identity/parts';
import type { Correction, ResolvedRecord } from './resolve';
import { concernsOf, doubtsOf } from './review/concerns';

/** Companies that no listing shows come after those that one does. */
const UNLISTED = 1e12;
const VERIFYING = new Set(['rules-passed', 'site-agrees', 'investor-agrees', 'confirmed', 'list-confirmed', 'added']);

/** The comparable fields are not a matter of trust, and are added where the record is stored. */
type Derived<Record> = Omit<Record, 'comparable'>;

function completenessOf(values: ByField<string>): number {
  return FIELD_NAMES.reduce((sum, field) => sum + (values[field] ? FIELDS[field].weight : 0), 0);
}

function holdingOf(record: ResolvedRecord, assessment: Assessment): Derived<Holding> {
  const { log, flags, disputedFields, lastObservedAt } = assessment;
  const concerns = concernsOf(record, assessment);
  const { stored, current, values } = record;
  const verifiedAt = log.checks.filter(({ name }) => VERIFYING.has(name)).map(({ at }) => at);
  const answers = activeDecisions(stored, 'link').map(({ id, at, same, side }) => ({ id, at, same, side }));
  return {
    id: stored.id,
    investorId: stored.investorId,
    companyId: record.companyId,
    ...(answers.length > 0 && { answers }),
    values,
    domain: record.domain,
    sourceUrl: current[0]?.url,
    position: Math.min(UNLISTED, ...current.filter(({ role }) => role === 'listing').map(({ position }) => position)),
    method: record.method,
    confidence: log.confidence,
    completeness: completenessOf(values),
    badge: badgeOf(log.confidence),
    state: log.state,
    flags,
    disputedFields,
    ...(concerns.length > 0 && { concerns }),
    rejected: isRejected(stored),
    setAside: isSetAside(stored) || undefined,
    reviewed: isReviewed(stored) || undefined,
    firstSeenAt: stored.firstSeenAt,
    lastObservedAt,
    lastVerifiedAt: verifiedAt.length > 0 ? Math.max(...verifiedAt) : undefined,
    removedAt: removedAtOf(stored.sightings),
  };
}

function sourcesOf(
  field: Field,
  { corrections, fieldSightings }: ResolvedRecord,
  { contradictions }: Assessment,
): ValueSource[] {
  const ofPage = ({ values, checksum, url, firstSeenAt: at, method, role, followed }: Sighting): ValueSource[] => {
    const said = values[field];
    const harvested = role === 'company-site' ? 'harvested-external' : 'harvested-internal';
    return said
      ? [{ by: 'page', ...said, checksum, url, at, method: followed && method !== 'ai-detail' ? harvested : method }]
      : [];
  };
  const ofPerson = (correction: Correction): ValueSource => ({ by: 'person', ...correction });
  const dissent = contradictions.filter((each) => each.field === field);
  const all = [
    ...(corrections[field] ?? []).map(ofPerson),
    ...[...(fieldSightings[field] ?? []), ...dissent.flatMap(({ sighting }) => sighting ?? [])].flatMap(ofPage),
    ...dissent.flatMap(({ correction }) => correction ?? []).map(ofPerson),
  ];
  return all.filter((source, index) => all.findIndex(({ value }) => value === source.value) === index);
}

/** The record as lists show it, with the checks that gave it its confidence and state. */
export function derive(
  record: ResolvedRecord,
  peers: ResolvedRecord[],
  options: AssessOptions,
): { holding: Derived<Holding>; checks: Check[] } {
  const assessment = assess(record, peers, options);
  return { holding: holdingOf(record, assessment), checks: assessment.log.checks };
}

/** The record with all that backs it. */
export function deriveDetail(
  record: ResolvedRecord,
  peers: ResolvedRecord[],
  options: AssessOptions,
): Derived<HoldingDetail> {
  const assessment = assess(record, peers, options);
  const sources = FIELD_NAMES.map((field) => [field, sourcesOf(field, record, assessment)] as const);
  const doubted = doubtsOf(record).map(({ field, value, receipt, sighting }) => {
    const { checksum, url, firstSeenAt: at, method } = sighting;
    return [field, { by: 'page', value, receipt, checksum, url, at, method } as const] as const;
  });
  return {
    ...holdingOf(record, assessment),
    sources: Object.fromEntries(sources.filter(([, found]) => found.length > 0)),
    checks: assessment.log.checks,
    parts: partsOf(record.stored).parts.map(({ id, mentions: [{ mark, sighting }] }) => ({
      id,
      name: mark.name,
      site: mark.site,
      url: sighting?.url,
      method: sighting?.method ?? 'manual',
    })),
    doubts: Object.fromEntries(doubted),
    twinIds: record.stored.neighbours?.twinIds ?? [],
  };
}

/** The records that one page gives in an empty profile, in page order and without their comparable fields. */
export function previewOf(investorId: string, reading: Reading): Holding[] {
  const options = { now: Date.now(), staleDays: DEFAULT_SETTINGS.staleDays };
  return recordsOfReading(investorId, reading, options.now)
    .map((record) => ({ ...derive(record, [], options).holding, comparable: NOT_COMPARED }))
    .sort((a, b) => a.position - b.position);
}
