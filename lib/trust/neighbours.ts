import type { Dossier, Neighbours } from '../model/dossier';
import { groupBy } from '../model/groups';
import { nameKey } from '../model/text';
import { isRejected, standing } from './decisions';
import { preferred } from './identity';
import { mentionsIn } from './mentions';
import { compatibleNames, namesSite, stemOf } from './names';
import { currentOf, removedAtOf } from './observations';
import { webAddress } from './sites';

const MOST_TWINS = 5;

interface Claimant {
  dossier: Dossier;
  names: string[];
  /** The address of each site that it links to. */
  links: Map<string, string>;
  /** A removed or rejected record takes nothing from the others. */
  counts: boolean;
}

function claimantOf(dossier: Dossier): Claimant {
  const sightings = currentOf(dossier.sightings).filter(({ role }) => role !== 'company-site');
  return {
    dossier,
    names: preferred(mentionsIn({ sightings, decisions: standing(dossier, 'add') }), 'name'),
    links: new Map(
      sightings.flatMap(({ mark, values }) => (mark.site ? [[mark.site, values.website?.value ?? '']] : [])),
    ),
    counts: !removedAtOf(dossier.sightings) && !isRejected(dossier),
  };
}

function notesOf({ dossier }: Claimant): Neighbours {
  dossier.neighbours ??= { sharedSites: [], borrowedSites: [], twinIds: [] };
  return dossier.neighbours;
}

function noteTwins(claimant: Claimant, others: Claimant[], alike: (other: Claimant) => boolean): void {
  const twins = others.slice(0, MOST_TWINS * 4).filter((other) => other !== claimant && other.counts && alike(other));
  if (twins.length === 0) return;
  const notes = notesOf(claimant);
  notes.twinIds = [...new Set([...notes.twinIds, ...twins.map(({ dossier }) => dossier.id)])]
    .sort()
    .slice(0, MOST_TWINS);
}

/**
 * A site that several companies link to is the domain of at most one: the one it is named after.
 * The others keep their link only if it is a host of their own on that site, or if the site bears their name too.
 */
function shareOut(site: string, claimants: Claimant[]): void {
  const hostOf = ({ links }: Claimant) => webAddress(links.get(site) ?? '')?.host.replace(/^www\./, '') ?? site;
  const rivals = claimants.filter(({ counts }) => counts);
  const hosts = groupBy(rivals, (rival) => [hostOf(rival)]);
  const namesakes = new Set(claimants.filter(({ names }) => names.some((name) => namesSite(name, site))));
  const counting = rivals.filter((rival) => namesakes.has(rival));
  const exact = counting.filter(({ names }) => names.some((name) => nameKey(name) === site.split('.')[0]));
  const owners = counting.length === 1 ? counting : exact;
  for (const claimant of claimants) {
    noteTwins(claimant, rivals, (other) => other.names.some((a) => claimant.names.some((b) => compatibleNames(a, b))));
    if (rivals.every((rival) => rival === claimant) || (owners.length === 1 && owners[0] === claimant)) continue;
    notesOf(claimant).sharedSites.push(site);
    const host = hostOf(claimant);
    const hasOwnHost = host !== site && (hosts.get(host) ?? []).every((rival) => rival === claimant);
    if (!hasOwnHost && !namesakes.has(claimant)) notesOf(claimant).borrowedSites.push(site);
  }
}

/** Writes into each new dossier what the investor's other records say of it: shared sites and probable duplicates. */
export function noteNeighbours(dossiers: Dossier[]): void {
  if (dossiers.length < 2) return;
  const claimants = dossiers.map(claimantOf);
  for (const [site, sharers] of groupBy(claimants, ({ links }) => links.keys())) {
    if (sharers.length > 1) shareOut(site, sharers);
  }
  for (const alike of groupBy(claimants, ({ names }) => names.map(stemOf)).values()) {
    if (alike.length < 2) continue;
    for (const claimant of alike) {
      const keys = claimant.names.map(nameKey);
      const sameName = ({ names }: Claimant) => names.some((name) => keys.includes(nameKey(name)));
      noteTwins(claimant, alike, (other) => sameName(other) || other.links.size === 0 || claimant.links.size === 0);
    }
  }
}
