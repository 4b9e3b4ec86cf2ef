import type { Dossier } from '../model/dossier';
import { type ByField, FIELD_NAMES, FIELDS, type Field } from '../model/fields';
import { compareText } from '../model/groups';
import { isThirdPartyHost } from '../model/hosts';
import { METHOD_NAMES, type Method } from '../model/methods';
import type { Sighting } from '../model/sighting';
import { nameKey } from '../model/text';
import { worthOf } from './check-sizes';
import { standing } from './decisions';
import { fingerprint } from './fingerprint';
import { compatibleNames, namesSite } from './names';
import { currentOf, isTitle } from './observations';
import { sourceOf } from './sightings';
import { isDomain, siteOf, webAddress } from './sites';

/** A value that a person gave. An empty one clears the field. */
export interface Correction {
  value: string;
  decisionId: string;
  at: number;
}

/** What a dossier says of its company, before any check. */
export interface Profile {
  dossier: Dossier;
  /** The sightings that still speak, the most trusted first. */
  current: Sighting[];
  /** For each field, the sightings that give it, the one in force first. */
  witnesses: ByField<Sighting[]>;
  /** For each field, what people gave, the latest first. It overrides the witnesses. */
  corrections: ByField<Correction[]>;
  values: ByField<string>;
  method: Method;
  /** The website's site, where it is the company's alone. */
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
  worthOf(b.signals) - worthOf(a.signals) ||
  Object.keys(b.values).length - Object.keys(a.values).length ||
  compareText(a.id, b.id);

const hasDoubtfulName = ({ signals }: Sighting): boolean =>
  signals.some(({ name }) => name === 'name-guessed' || name === 'witnesses-differ');

const wasRedirected = ({ url, source }: Sighting): boolean => sourceOf(url) !== source;

function correctionsIn(dossier: Dossier): ByField<Correction[]> {
  const corrections: ByField<Correction[]> = {};
  for (const decision of standing(dossier, 'add', 'edit')) {
    const given = decision.action === 'add' ? decision.values : { [decision.field]: decision.value };
    for (const [field, value] of Object.entries(given) as [Field, string][]) {
      corrections[field] = [{ value, decisionId: decision.id, at: decision.at }, ...(corrections[field] ?? [])];
    }
  }
  return corrections;
}

/** The listing speaks first and the company's pages fill what it left empty, with three exceptions. */
function witnessesOf(field: Field, speakers: Sighting[], { neighbours }: Dossier): Sighting[] {
  const giving = speakers.filter(
    ({ values, role, mark }) =>
      values[field] &&
      (role !== 'company-site' || (FIELDS[field].about === 'company' && field !== 'website')) &&
      !(field === 'website' && mark.site && neighbours?.borrowedSites.includes(mark.site)),
  );
  if (giving.length < 2) return giving;
  const precedes = ({ role, method, values }: Sighting, index: number): boolean => {
    if (field === 'name') return role !== 'company-site' && !hasDoubtfulName(giving[index] as Sighting);
    // A company that one list calls exited often stays on the list of all companies.
    if (field === 'status' && role === 'listing' && values.status?.value === 'exited') return true;
    return method === 'ai-detail' && role === 'company-page' && FIELDS[field].type !== 'url';
  };
  return [...new Set([...giving.filter(precedes), ...giving])];
}

function methodOf(speakers: Sighting[], witnesses: ByField<Sighting[]>): Method {
  const [best] = speakers;
  const page = speakers.find(({ role }) => role === 'company-page');
  if (!best) return 'manual';
  if (page?.method === 'ai-detail') return page.method;
  if (!page || (page === best && !page.followed)) return best.method;
  const fills = Object.values(witnesses).some(([first]) => first === page);
  return best.method === 'ai-listing' && !fills ? best.method : 'harvested-internal';
}

/** Equal at every investor that gives this site under a compatible name. */
function companyIdOf(name: string, site: string): string {
  return namesSite(name, site) ? fingerprint(site) : fingerprint(site, nameKey(name).slice(0, 4));
}

export function profileOf(dossier: Dossier): Profile {
  const current = [...currentOf(dossier.sightings)].sort(mostTrustedFirst);
  const corrections = correctionsIn(dossier);
  const own = current.filter(({ role }) => role !== 'company-site');
  const [best] = own;
  const names = [...own.map(({ mark }) => mark.name), ...(corrections.name ?? []).map(({ value }) => value)];
  const speaks = (sighting: Sighting): boolean => {
    const { role, mark } = sighting;
    if (sighting === best) return true;
    if (isTitle(sighting)) return false;
    if (role === 'company-site') return names.some((name) => compatibleNames(name, mark.name));
    return !best || role === 'listing' || compatibleNames(best.mark.name, mark.name) || !wasRedirected(sighting);
  };
  const speakers = own.filter(speaks);
  const website =
    corrections.website?.[0]?.value ?? witnessesOf('website', speakers, dossier)[0]?.values.website?.value;
  const url = website ? webAddress(website) : undefined;
  const linked = url && siteOf(url);
  const atHome = current.filter((sighting) => sighting.role === 'company-site' && sighting.mark.site === linked);

  const witnesses: ByField<Sighting[]> = {};
  const values: ByField<string> = {};
  const all = [...speakers, ...atHome.filter(speaks)];
  for (const field of FIELD_NAMES) {
    const giving = witnessesOf(field, all, dossier);
    if (giving.length > 0) witnesses[field] = giving;
    const value = corrections[field]?.[0]?.value ?? giving[0]?.values[field]?.value;
    if (value) values[field] = value;
  }

  const name = values.name ?? '';
  const isOwn =
    url &&
    linked &&
    (corrections.website
      ? !isThirdPartyHost(url.hostname) || namesSite(name, linked)
      : !dossier.neighbours?.sharedSites.includes(linked));
  const site = isOwn ? linked : undefined;
  return {
    dossier,
    current: [...own, ...atHome],
    witnesses,
    corrections,
    values,
    method: methodOf(speakers, witnesses),
    site,
    domain: site && isDomain(site) ? site : undefined,
    companyId: site ? companyIdOf(name, site) : dossier.id,
  };
}

/** What the pages say of a field, whatever a person made of it. */
export const pageValue = ({ witnesses }: Profile, field: Field): string | undefined =>
  witnesses[field]?.[0]?.values[field]?.value;

/** When the value in force was first seen or given. */
export const givenAt = ({ corrections, witnesses }: Profile, field: Field): number =>
  corrections[field]?.[0]?.at ?? witnesses[field]?.[0]?.firstSeenAt ?? 0;
