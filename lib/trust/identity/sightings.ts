import { FIELD_NAMES } from '../../model/fields';
import type { Finding } from '../../model/finding';
import type { Reading } from '../../model/reading';
import type { IdentityKey, Sighting } from '../../model/sighting';
import { pageKey } from '../../text/addresses';
import { fingerprint } from '../../text/fingerprint';
import { groupBy } from '../../text/grouping';
import { isThirdPartyHost, siteLabel } from '../../text/hosts';
import { compatibleNames, domainMatch, nameKey, stemOf } from '../../text/names';
import { investorSiteOf, siteOf, webAddress } from '../../text/sites';
import { isTitle } from '../history/observations';

/** Below this length, two firms may list the same companies by chance. */
const SHORTEST_COPIED_LIST = 8;

/** The link by which the crawl came to a page. It differs from the page's address after a redirect. */
export interface FollowedLink {
  kind: 'company' | 'company-site';
  url: string;
}

/** The circumstances in which a page was read. */
export interface Visit {
  investorSites: string[];
  checksum: string;
  at: number;
  /** When the collection began, and the source of its first listing page. */
  collectedAt: number;
  entry?: string;
  about?: FollowedLink;
  /** The page's `sourceOf`, where it is known already. */
  source?: string;
  /** The version of the extractor that read it. */
  extractor?: string;
}

/** A sighting's `source`: a fingerprint of the page's address, equal for all its spellings. */
export const sourceOf = (url: string): string => fingerprint(pageKey(url));

export const snapshotOf = (checksum: string): string => checksum.slice(0, 14);

/** Whether a link is the investor's own, the acquirer's, or one to a social network, directory or newspaper. */
function isSomeoneElses(url: URL, { name, acquirer }: Finding['values'], investorSites: string[]): boolean {
  if (investorSites.includes(investorSiteOf(url.href))) return true;
  const own = name?.value ?? '';
  if (isThirdPartyHost(url.hostname)) return stemOf(own) !== stemOf(siteLabel(url.hostname));
  return (
    acquirer !== undefined &&
    domainMatch(acquirer.value, siteOf(url)) === 'spells' &&
    domainMatch(own, siteOf(url)) !== 'spells'
  );
}

export function identityKeyOf(name: string, website?: string, detailUrl?: string): IdentityKey {
  const url = website === undefined ? undefined : webAddress(website);
  return { name, ...(url && { site: siteOf(url) }), ...(detailUrl && { page: pageKey(detailUrl) }) };
}

function linkInDoubt({ doubts }: Finding): Pick<IdentityKey, 'link'> | undefined {
  const address = doubts?.find(({ field }) => field === 'website')?.value;
  const url = address === undefined ? undefined : webAddress(address);
  return url && { link: siteOf(url) };
}

/** All rows of a list have the same `chances.list`, so that number tells a page's lists apart. */
function chanceOfLongestList(findings: Finding[]): number | undefined {
  const lists = [...groupBy(findings, ({ chances }) => [String(chances?.list)]).values()];
  return lists.sort((a, b) => b.length - a.length)[0]?.[0].chances?.list;
}

function keptValues({ values }: Finding, investorSites: string[]): Finding['values'] {
  const kept: Finding['values'] = {};
  for (const field of FIELD_NAMES) if (values[field]?.value) kept[field] = values[field];
  const website = kept.website && webAddress(kept.website.value);
  if (website && isSomeoneElses(website, kept, investorSites)) delete kept.website;
  return kept;
}

/** A link that unlike companies share, such as one to their fund, identifies none of them. */
function forgetSharedPages(sightings: Sighting[]): void {
  for (const sharers of groupBy(sightings, ({ mark }) => (mark.page ? [mark.page] : [])).values()) {
    const first = sharers[0].mark.name;
    if (sharers.every(({ mark }) => compatibleNames(first, mark.name))) continue;
    for (const { mark } of sharers) delete mark.page;
  }
}

function roleOf({ kind, findings }: Reading, about?: FollowedLink): Sighting['role'] | undefined {
  if (kind === 'blocked') return undefined;
  // A company link that leads to a list of companies has been redirected, or shows related companies.
  if (about && findings.length > 1) return undefined;
  if (about?.kind === 'company-site') return 'company-site';
  if (findings.every(isTitle)) return about ? undefined : 'company-page';
  if (about) return 'company-page';
  return kind === 'listing' || findings.length > 1 ? 'listing' : 'company-page';
}

/** What a reading says of each company, in page order. A followed link that gave only a title says nothing. */
export function sightingsOf(reading: Reading, visit: Visit): Sighting[] {
  const { checksum, at, collectedAt, about } = visit;
  // What the model rejects of a listing's company page says nothing against the listing.
  const setAside = new Set(about ? [] : reading.ai?.setAside);
  const findings = [...reading.findings, ...setAside];
  const role = roleOf({ ...reading, findings }, about);
  if (!role) return [];
  const source = visit.source ?? sourceOf(about?.url ?? reading.url);
  // A firm's address may redirect to another domain, which is then its own too.
  const investorSites = about ? visit.investorSites : [...visit.investorSites, investorSiteOf(reading.url)];
  const names = reading.findings.map(({ values }) => nameKey(values.name?.value ?? ''));
  const ofListing = role === 'listing' && {
    entry: visit.entry ?? source,
    ...(names.length >= SHORTEST_COPIED_LIST && { list: fingerprint(...names) }),
  };
  const longest = chanceOfLongestList(findings);
  const sightings = findings.flatMap((finding, position): Sighting[] => {
    const values = keptValues(finding, investorSites);
    if (!values.name) return [];
    const website = role === 'company-site' ? about?.url : values.website?.value;
    const page = {
      listing: values.detailUrl?.value,
      'company-page': about?.url ?? reading.url,
      'company-site': undefined,
    }[role];
    const said = Object.entries(values).map(([field, { value }]) => `${field}\n${value}`);
    const doubted = finding.doubts?.map(({ field, value }) => `${field}? ${value}`) ?? [];
    return [
      {
        id: fingerprint(source, role, finding.method, ...said, ...doubted),
        role,
        mark: { ...identityKeyOf(values.name.value, website, page), ...linkInDoubt(finding) },
        method: finding.method,
        values,
        signals: finding.signals,
        chances: finding.chances,
        doubts: finding.doubts,
        url: reading.url,
        source,
        checksum,
        snapshot: snapshotOf(checksum),
        extractor: visit.extractor,
        position,
        firstSeenAt: at,
        lastObservedAt: at,
        firstCollectedAt: collectedAt,
        collectedAt,
        ...ofListing,
        ...(setAside.has(finding) && { setAside: true }),
        ...(finding.chances?.list !== longest && { inSideList: true }),
        ...(about && { followed: true }),
      },
    ];
  });
  forgetSharedPages(sightings);
  return sightings;
}
