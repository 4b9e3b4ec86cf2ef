import { anyOf, phrases } from './words';

export const ADDRESS_HEADERS =
  anyOf(`url, urls, website, websites, web, site, sites, domain, domains, homepage, home page, link, links,
  webseite, internet, domaine, sitio, sito, address, addresses`);
export const NOT_THE_SITE = anyOf(
  'mail, email, street, postal, office, linkedin, twitter, crunchbase, logo, source, notes',
);
export const NAME_HEADERS = anyOf(
  'name, names, firm, firms, investor, investors, fund, company, organization, organisation, firma, nom, nombre',
);
export const NOT_THE_NAME = anyOf('contact, partner, first, last, type, size, id');
/** With the words above, all that a header's cell may hold. A firm called "Web Ventures" is no header. */
export const HEADER_QUALIFIERS = phrases('portfolio, page, s, main, primary, official, vc, home, account, adresse, or');
