import { type ByField, FIELD_NAMES, FIELDS, type Field } from '../model/fields';
import { METHOD_NAMES, type Method } from '../model/methods';
import type { Sighting } from '../model/sighting';
import type { StoredRecord } from '../model/stored-record';
import { fingerprint } from '../text/fingerprint';
import { compareText } from '../text/grouping';
import { isThirdPartyHost } from '../text/hosts';
import { compatibleNames, domainMatch, nameKey } from '../text/names';
import { isDomain, siteOf, webAddress } from '../text/sites';
import { asAnswered } from './history/answers';
import { activeDecisions } from './history/decisions';
import { currentOf, isTitle, rowChanceOf } from './history/observations';
import { sourceOf } from './identity/sightings';

/** A value that a person gave. An empty one clears the field. */
export interface Correction {
  value: string;
  decisionId: string;
  at: number;
}

/** What a stored record says of its company, before any check. */
export interface ResolvedRecord {
  stored: StoredRecord;
  /** The current sightings, the most trusted first, as answers in review have left them. */
  current: Sighting[];
  /** For each field, the sightings that give it, the one in force first. */
  fieldSightings: ByField<Sighting[]>;
  /** For each field, what people gave, the latest first. It overrides the sightings. */
  corrections: ByField<Correction[]>;
  values: ByField<string>;
  method: Method;
  /** The site of its website (`siteOf`), where that is the company's alone. `domain` is the same, if it is a domain. */
  site?: string;
  domain?: string;
  companyId: string;
}

const ROLES: Sighting['role'][] = ['listing', 'company-page', 'company-site'];

const rankOf = (sighting: Sighting): number =>
  (isTitle(sighting) ? 100 : 0) + ROLES.indexOf(sighting.role) * 10 + METHOD_NAMES.indexOf(sighting.method);

/** By what they are and never by when they came, so that the order of arrival does not matter. */
const mostTrustedFirst = (a: Sighting, b: Sighting): number =>
  rankOf(a) - rankOf(b) ||
  rowChanceOf(b) - rowChanceOf(a) ||
  Object.keys(b.values).length - Object.keys(a.values).length ||
  compareText(a.id, b.id);

const hasDoubtfulName = ({ signals, chances }: Sighting): boolean =>
  signals.some(({ name }) => name === 'name-guessed') || (chances?.name ?? 1) < 0.5;

const wasRedirected = ({ url, source }: Sighting): boolean => sourceOf(url) !== source;

function correctionsIn(stored: StoredRecord): ByField<Correction[]> {
  const corrections: ByField<Correction[]> = {};
  for (const decision of activeDecisions(stored, 'add', 'edit')) {
    const given = decision.action === 'add' ? decision.values : { [decision.field]: decision.value };
    for (const [field, value] of Object.entries(given) as [Field, string][]) {
      corrections[field] = [{ value, decisionId: decision.id, at: decision.at }, ...(corrections[field] ?? [])];
    }
  }
  return corrections;
}

/** The listing comes first and the company's pages fill what it left empty, with three exceptions. */
function sightingsGiving(field: Field, accepted: Sighting[], { neighbours }: StoredRecord): Sighting[] {
  const giving = accepted.filter(
    ({ values, role, mark }) =>
      values[field] &&
      (role !== 'company-site' || (FIELDS[field].about === 'company' && field !== 'website')) &&
      !(field === 'website' && mark.site && neighbours?.borrowedSites.includes(mark.site)),
  );
  if (giving.length < 2) return giving;
  const precedes = (sighting: Sighting): boolean => {
    const { role, method, values } = sighting;
    if (field === 'name') return role !== 'company-site' && !hasDoubtfulName(sighting);
    // A company that one list calls exited often stays on the list of all companies.
    if (field === 'status' && role === 'listing' && values.status?.value === 'exited') return true;
    return method === 'ai-detail' && role === 'company-page' && FIELDS[field].type !== 'url';
  };
  return [...new Set([...giving.filter(precedes), ...giving])];
}

function methodOf(accepted: Sighting[], fieldSightings: ByField<Sighting[]>): Method {
  const [best] = accepted;
  const page = accepted.find(({ role }) => role === 'company-page');
  if (!best) return 'manual';
  if (page?.method === 'ai-detail') return page.method;
  if (!page || (page === best && !page.followed)) return best.method;
  const fills = Object.values(fieldSightings).some(([first]) => first === page);
  return best.method === 'ai-listing' && !fills ? best.method : 'harvested-internal';
}

/** Equal at every investor that gives this site under a compatible name. */
function companyIdOf(name: string, site: string): string {
  return domainMatch(name, site) === 'spells' ? fingerprint(site) : fingerprint(site, nameKey(name).slice(0, 4));
}

export function resolveRecord(stored: StoredRecord): ResolvedRecord {
  const answers = activeDecisions(stored, 'assign');
  const current = currentOf(stored.sightings)
    .toSorted(mostTrustedFirst)
    .map((sighting) => asAnswered(sighting, answers));
  const corrections = correctionsIn(stored);
  const own = current.filter(({ role }) => role !== 'company-site');
  const [best] = own;
  const names = [...own.map(({ mark }) => mark.name), ...(corrections.name ?? []).map(({ value }) => value)];
  // A page is left out where it may be about something else: a mere title, or another name on a site or after a redirect.
  const isAccepted = (sighting: Sighting): boolean => {
    const { role, mark } = sighting;
    if (sighting === best) return true;
    if (isTitle(sighting)) return false;
    if (role === 'company-site') return names.some((name) => compatibleNames(name, mark.name));
    return !best || role === 'listing' || compatibleNames(best.mark.name, mark.name) || !wasRedirected(sighting);
  };
  const accepted = own.filter(isAccepted);
  const website =
    corrections.website?.[0]?.value ?? sightingsGiving('website', accepted, stored)[0]?.values.website?.value;
  const url = website ? webAddress(website) : undefined;
  const linked = url && siteOf(url);
  const ofOwnSite = current.filter((sighting) => sighting.role === 'company-site' && sighting.mark.site === linked);

  const fieldSightings: ByField<Sighting[]> = {};
  const values: ByField<string> = {};
  const all = [...accepted, ...ofOwnSite.filter(isAccepted)];
  for (const field of FIELD_NAMES) {
    const giving = sightingsGiving(field, all, stored);
    if (giving.length > 0) fieldSightings[field] = giving;
    const value = corrections[field]?.[0]?.value ?? giving[0]?.values[field]?.value;
    if (value) values[field] = value;
  }

  const name = values.name ?? '';
  const isOwn =
    url &&
    linked &&
    (corrections.website
      ? !isThirdPartyHost(url.hostname) || domainMatch(name, linked) === 'spells'
      : !stored.neighbours?.sharedSites.includes(linked));
  const site = isOwn ? linked : undefined;
  return {
    stored,
    current: [...own, ...ofOwnSite],
    fieldSightings,
    corrections,
    values,
    method: methodOf(accepted, fieldSightings),
    site,
    domain: site && isDomain(site) ? site : undefined,
    companyId: site ? companyIdOf(name, site) : stored.id,
  };
}

/** What the pages say of a field, whatever a person made of it. */
export const pageValue = ({ fieldSightings }: ResolvedRecord, field: Field): string | undefined =>
  fieldSightings[field]?.[0]?.values[field]?.value;

/** When the value in force was first seen or given. */
export const givenAt = ({ corrections, fieldSightings }: ResolvedRecord, field: Field): number =>
  corrections[field]?.[0]?.at ?? fieldSightings[field]?.[0]?.firstSeenAt ?? 0;
