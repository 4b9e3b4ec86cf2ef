import { anyOf, phrases } from './words';

export const ADDRESS_HEADERS =
  anyOf(`url, urls, website, websites, web, site, sites, domain, domains, homepage, home page, link, links,
  webseite, internet, domaine, sitio, sito, address, addresses`);
export const PORTFOLIO_HEADERS = anyOf('portfolio, portefeuille, portafolio');
export const NOT_THE_SITE = anyOf(`mail, email, street, postal, office, linkedin, linked in, twitter, crunchbase,
  pitchbook, pitch book, profile, directory, logo, source, note, notes, comment, comments, news, blog, jobs, careers,
  apply, application`);
/** Columns about what a firm invested in. */
export const DEAL_HEADERS = anyOf(`portfolio compan*, portfolio co, portco*, deal, deals, investment, investments,
  investee*, startup*, holdings, exits, beteiligung*, portfoliounternehmen, participation*`);
/** Words that can only mean the one who invests. */
export const INVESTOR_HEADERS = anyOf('investor, investors, investisseur, inversor, sponsor, backer, vc');
export const FIRM_HEADERS = anyOf(`investor, investors, investisseur, inversor, sponsor, backer, vc, firm, firms, fund,
  funds, fonds, manager, gp`);
export const NAME_HEADERS = anyOf('name, names, company, organization, organisation, firma, unternehmen, nom, nombre');
export const NOT_THE_NAME = anyOf(`contact, partner, first, last, type, size, id, stage, focus, country, city, location,
  hq, url, website, domain, count, status`);
/** With the words above, all that a lone heading may hold. A firm called "Web Ventures" is no header. */
export const HEADER_QUALIFIERS = phrases('page, s, main, primary, official, home, account, adresse, or');
/** The values of a column that says what kind of firm each is. */
export const FIRM_KINDS = phrases(`vc, pe, cvc, venture, venture capital, private equity, growth, seed, angel, buyout,
  accelerator, family office`);
/** Words that head the companies in a list of companies. */
export const COMPANY_HEADERS = anyOf(`company, companies, organization, organizations, organisation, organisations,
  account, accounts, startup, startups, target, targets, prospect, prospects, business, firma, firmenname, unternehmen,
  entreprise, societe, empresa, azienda, bedrijf, 会社名, 企業名, 公司`);
/** Other columns of such a list. They show which row is the header. */
export const OTHER_HEADERS =
  anyOf(`owner, contact, founder, founders, ceo, email, phone, notes, note, comment, comments,
  status, stage, round, sector, industry, description, country, city, location, hq, date, priority, source, revenue,
  employees, founded, id, tags, notizen, branche, land, stadt, pays, ville, secteur`);
