import type { Change } from '../model/collection';
import type { Watchlist } from '../model/watchlist';
import { groupBy } from '../text/grouping';
import { siteLabel } from '../text/hosts';
import { nameKey } from '../text/names';

/**
 * Gives the names of the watchlists that have a change's company: by its domain, or by its name, a former one too, unless
 * the domains differ. A name that two companies share counts for both, since a missed alert costs more than a spare one.
 */
export function watchlistFinder(
  watchlists: readonly Pick<Watchlist, 'name' | 'companies'>[],
): (change: Pick<Change, 'name' | 'domain' | 'fields'>) => string[] {
  const entries = watchlists.flatMap(({ name, companies }) => companies.map((company) => ({ ...company, list: name })));
  const byDomain = groupBy(entries, ({ domain }) => (domain ? [domain] : []));
  const byName = groupBy(entries, ({ name }) => (name ? [nameKey(name)] : []));
  return ({ name, domain, fields }) => {
    const names = [name, ...fields.flatMap(({ field, before }) => (field === 'name' ? before : []))];
    const hasMoved = fields.some(({ field }) => field === 'website');
    const named = names
      .flatMap((each) => byName.get(nameKey(each)) ?? [])
      .filter((entry) => !domain || !entry.domain || hasMoved || siteLabel(entry.domain) === siteLabel(domain));
    return [...new Set([...(byDomain.get(domain ?? '') ?? []), ...named].map(({ list }) => list))];
  };
}
