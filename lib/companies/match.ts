import { groupBy } from '../text/grouping';
import { siteLabel } from '../text/hosts';
import { compatibleNames, domainMatch, nameKey, stemOf } from '../text/names';
import type { Company } from './company';
import { offerOf } from './link';

/** A company as a user's list gives it. */
export interface ListedCompany {
  name?: string;
  /** The registrable domain of its own site. */
  domain?: string;
}

export interface Match {
  by?: 'domain' | 'name';
  /** Several where firms list the name and nothing says whether they mean one company. */
  companies: Company[];
  /** Companies of this name, or nearly, that were not taken for it. */
  namesakes: Company[];
}

const namesOf = ({ holdings }: Company): string[] => holdings.map(({ values }) => values.name ?? '');

/** An acquirer's domain can stand at the companies that it bought, so the name chooses among those that share one. */
function ofDomain(sharing: Company[], { name, domain = '' }: ListedCompany): Company[] {
  const named = sharing.filter((company) => name && namesOf(company).some((own) => compatibleNames(own, name)));
  const owning = sharing.filter((company) => namesOf(company).some((own) => domainMatch(own, domain)));
  return [named, owning, sharing].find((chosen) => chosen.length > 0) ?? [];
}

/** Where both sides have a domain, only a company that has the listed one under another suffix fits. */
function ofName(namesakes: Company[], { name = '', domain }: ListedCompany): Company[] {
  const named = namesakes.filter((company) => namesOf(company).some((own) => nameKey(own) === nameKey(name)));
  if (!domain || named.every((company) => !company.domain)) return named;
  return named.filter((company) => company.domain && siteLabel(company.domain) === siteLabel(domain));
}

const mayBeOne = (companies: Company[]): boolean =>
  companies.every((one, index) => companies.slice(0, index).every((other) => offerOf(one, other).length > 0));

/**
 * Finds companies by domain, or else by name. A name does not match a company with another domain, nor where companies
 * that are known to differ share it.
 */
export function companyFinder(companies: readonly Company[]): (listed: ListedCompany) => Match {
  const byDomain = groupBy(companies, ({ holdings }) => holdings.flatMap(({ domain }) => domain ?? []));
  const byStem = groupBy(companies, ({ holdings }) => holdings.map(({ comparable }) => comparable.stem));
  return (listed) => {
    const { name, domain } = listed;
    const sharing = domain && byDomain.get(domain);
    if (sharing) return { by: 'domain', companies: ofDomain(sharing, listed), namesakes: [] };
    const namesakes = (name && byStem.get(stemOf(name))) || [];
    const fitting = ofName(namesakes, listed);
    return fitting.length > 0 && mayBeOne(fitting)
      ? { by: 'name', companies: fitting, namesakes: [] }
      : { companies: [], namesakes };
  };
}
