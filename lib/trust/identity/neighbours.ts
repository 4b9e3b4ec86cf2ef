import type { Neighbours, StoredRecord } from '../../model/stored-record';
import { groupBy } from '../../text/grouping';
import { compatibleNames, domainMatch, nameKey, stemOf } from '../../text/names';
import { webAddress } from '../../text/sites';
import { activeDecisions, isRejected } from '../history/decisions';
import { currentOf, removedAtOf } from '../history/observations';
import { preferred } from './identify';
import { mentionsIn } from './mentions';

const MOST_TWINS = 5;

interface Sibling {
  stored: StoredRecord;
  names: string[];
  /** The address of each site that it links to. */
  links: Map<string, string>;
  /** A removed or rejected record takes nothing from the others. */
  isListed: boolean;
}

function siblingOf(stored: StoredRecord): Sibling {
  const sightings = currentOf(stored.sightings).filter(({ role }) => role !== 'company-site');
  return {
    stored,
    names: preferred(mentionsIn({ sightings, decisions: activeDecisions(stored, 'add') }), 'name'),
    links: new Map(
      sightings.flatMap(({ mark, values }) => (mark.site ? [[mark.site, values.website?.value ?? '']] : [])),
    ),
    isListed: !removedAtOf(stored.sightings) && !isRejected(stored),
  };
}

function neighboursOf({ stored }: Sibling): Neighbours {
  stored.neighbours ??= { sharedSites: [], borrowedSites: [], twinIds: [] };
  return stored.neighbours;
}

function noteTwins(sibling: Sibling, others: Sibling[], alike: (other: Sibling) => boolean): void {
  const twins = others.slice(0, MOST_TWINS * 4).filter((other) => other !== sibling && other.isListed && alike(other));
  if (twins.length === 0) return;
  const notes = neighboursOf(sibling);
  notes.twinIds = [...new Set([...notes.twinIds, ...twins.map(({ stored }) => stored.id)])].sort().slice(0, MOST_TWINS);
}

/**
 * A site that several companies link to is the domain of at most one: the one it is named after.
 * The others keep their link only if it is a host of their own on that site, or if the site bears their name too.
 */
function noteSharedSite(site: string, siblings: Sibling[]): void {
  const hostOf = ({ links }: Sibling) => webAddress(links.get(site) ?? '')?.host.replace(/^www\./, '') ?? site;
  const rivals = siblings.filter(({ isListed }) => isListed);
  const hosts = groupBy(rivals, (rival) => [hostOf(rival)]);
  const namesakes = new Set(siblings.filter(({ names }) => names.some((name) => domainMatch(name, site) === 'spells')));
  const listedNamesakes = rivals.filter((rival) => namesakes.has(rival));
  const exact = listedNamesakes.filter(({ names }) => names.some((name) => nameKey(name) === site.split('.')[0]));
  const owners = listedNamesakes.length === 1 ? listedNamesakes : exact;
  for (const sibling of siblings) {
    noteTwins(sibling, rivals, (other) => other.names.some((a) => sibling.names.some((b) => compatibleNames(a, b))));
    if (rivals.every((rival) => rival === sibling) || (owners.length === 1 && owners[0] === sibling)) continue;
    neighboursOf(sibling).sharedSites.push(site);
    const host = hostOf(sibling);
    const hasOwnHost = host !== site && (hosts.get(host) ?? []).every((rival) => rival === sibling);
    if (!hasOwnHost && !namesakes.has(sibling)) neighboursOf(sibling).borrowedSites.push(site);
  }
}

/** Writes into each new stored record what the investor's other records say of it: shared sites and probable duplicates. */
export function noteNeighbours(storedRecords: StoredRecord[]): void {
  if (storedRecords.length < 2) return;
  const siblings = storedRecords.map(siblingOf);
  for (const [site, sharers] of groupBy(siblings, ({ links }) => links.keys())) {
    if (sharers.length > 1) noteSharedSite(site, sharers);
  }
  for (const alike of groupBy(siblings, ({ names }) => names.map(stemOf)).values()) {
    if (alike.length < 2) continue;
    for (const sibling of alike) {
      const keys = sibling.names.map(nameKey);
      const sameName = ({ names }: Sibling) => names.some((name) => keys.includes(nameKey(name)));
      noteTwins(sibling, alike, (other) => sameName(other) || other.links.size === 0 || sibling.links.size === 0);
    }
  }
}
