import type { Change } from '../model/collection';
import type { Holding } from '../model/record';
import type { Watchlist } from '../model/watchlist';
import { groupBy } from '../text/grouping';
import { siteLabel } from '../text/hosts';
import { nameKey } from '../text/names';

/**
 * Gives the names of the watchlists that have a change's company: by its domain, or by its name, a former one too, unless
 * the domains differ. A name that two companies share counts for both, since a missed alert costs more than a spare one.
 * The company also goes by the names and domains of the `linked` records that share its company id.
 */
export function watchlistFinder(
  watchlists: readonly Pick<Watchlist, 'name' | 'companies'>[],
  linked: readonly Holding[],
): (change: Pick<Change, 'recordId' | 'name' | 'domain' | 'fields'>) => string[] {
  if (watchlists.length === 0) return () => [];
  const companyIds = new Map(linked.map(({ id, companyId }) => [id, companyId]));
  const companies = groupBy(linked, ({ companyId, rejected }) => (rejected ? [] : [companyId]));
  const entries = watchlists.flatMap(({ name, companies }) => companies.map((company) => ({ ...company, list: name })));
  const byDomain = groupBy(entries, ({ domain }) => (domain ? [domain] : []));
  const byName = groupBy(entries, ({ name }) => (name ? [nameKey(name)] : []));
  return ({ recordId, name, domain, fields }) => {
    const records = companies.get(companyIds.get(recordId) ?? '') ?? [];
    const formerNames = fields.flatMap(({ field, before }) => (field === 'name' ? before : []));
    const names = [name, ...formerNames, ...records.flatMap(({ values }) => values.name ?? [])];
    const domains = [domain, ...records.map((record) => record.domain)].filter((each) => each !== undefined);
    const isAnyDomain = domains.length === 0 || fields.some(({ field }) => field === 'website');
    const named = names
      .flatMap((each) => byName.get(nameKey(each)) ?? [])
      .filter((entry) => isAnyDomain || !entry.domain || domains.map(siteLabel).includes(siteLabel(entry.domain)));
    return [...new Set([...domains.flatMap((each) => byDomain.get(each) ?? []), ...named].map(({ list }) => list))];
  };
}
