import { fictionalCompanies } from './companies';
import { investorSite } from './investor-site';
import { firstOf } from './web';

/** Several fictional firms that share some companies. The last address belongs to a site that refuses visitors. */
export function firmBook() {
  const site = (name: string, count: number, first: number, companyPages = false) =>
    investorSite({
      name,
      origin: `https://${name.split(' ')[0]?.toLowerCase()}.example`,
      companies: fictionalCompanies(count, first),
      companyPages,
    });
  const sites = [
    site('Alderbrook Capital', 24, 0, true),
    site('Larkfield Ventures', 18, 14, true),
    site('Northwick Partners', 140, 100),
    site('Tessera Growth', 46, 230),
  ] as const;
  const refusing = 'https://walled.example/portfolio';
  return {
    sites,
    addresses: [...sites.map(({ portfolioUrl }) => portfolioUrl), refusing],
    respond: firstOf(...sites.map(({ respond }) => respond), ({ href }) =>
      href === refusing ? { status: 403, body: 'Forbidden' } : undefined,
    ),
  };
}
