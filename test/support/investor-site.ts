import { setTimeout as sleep } from 'node:timers/promises';
import { type FictionalCompany, fictionalCompanies } from './companies';
import type { Respond } from './web';

export interface SiteOptions {
  origin?: string;
  name?: string;
  /** How many, or which. */
  companies?: number | FictionalCompany[];
  /** Companies on one listing page; all of them by default. */
  perPage?: number;
  /** Whether cards link to a page about each company, which adds its CEO, location and years. */
  companyPages?: boolean;
  latencyMs?: number;
}

export interface InvestorSite {
  name: string;
  homeUrl: string;
  portfolioUrl: string;
  /** Read at each request, so a test can change the portfolio between collections. */
  companies: FictionalCompany[];
  /** Answers for this site's host only. */
  respond: Respond;
}

const STYLE = `body{font:16px/1.5 sans-serif;margin:2rem}nav a{margin-right:1rem}
.grid{display:grid;grid-template-columns:repeat(4,1fr);gap:1rem;padding:0}.card{display:block;border:1px solid #ccc;padding:1rem}`;

const frame = (firm: string, title: string, main: string): string =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title} | ${firm}</title>
<meta property="og:site_name" content="${firm}"><style>${STYLE}</style></head><body>
<header><nav><a href="/">${firm}</a><a href="/portfolio">Portfolio</a><a href="/about">About</a></nav></header>
<main>${main}</main><footer>© ${firm}, a venture capital firm</footer></body></html>`;

const card = (company: FictionalCompany, linked: boolean): string =>
  `<li class="card"><h3>${linked ? `<a href="/portfolio/${company.slug}">${company.name}</a>` : company.name}</h3>
<p class="summary">${company.description}</p><span class="sector">${company.industry}</span>
<span class="stage">${company.stage}</span> <span class="status">${company.status === 'exited' ? 'Exited' : 'Active'}</span>
<a class="site" href="${company.website}">Visit website</a></li>`;

const grid = (companies: FictionalCompany[], linked: boolean): string =>
  `<h1>Our portfolio</h1><ul class="grid">${companies.map((company) => card(company, linked)).join('\n')}</ul>`;

/** One portfolio page with so many companies, and no link to follow. */
export const listingPage = (companies: number): string =>
  frame('Larkfield Ventures', 'Portfolio', grid(fictionalCompanies(companies), false));

function pager(page: number, last: number): string {
  const previous = page > 1 ? `<a rel="prev" href="/portfolio?page=${page - 1}">Previous</a>` : '';
  const next = page < last ? `<a rel="next" href="/portfolio?page=${page + 1}">Next</a>` : '';
  return last > 1 ? `<nav aria-label="Pagination">${previous}${next}</nav>` : '';
}

const profile = (company: FictionalCompany): string =>
  `<article><h1>${company.name}</h1><p>${company.description}</p><dl>
<dt>Website</dt><dd><a href="${company.website}">${company.domain}</a></dd><dt>Industry</dt><dd>${company.industry}</dd>
<dt>CEO</dt><dd>${company.ceo}</dd><dt>Location</dt><dd>${company.location}</dd>
<dt>Founded</dt><dd>${company.foundedYear}</dd><dt>Year invested</dt><dd>${company.investmentYear}</dd></dl>
<a href="/portfolio">Back to the portfolio</a></article>`;

/** A fictional investor's site of any size: home, about, `/portfolio?page=N` and `/portfolio/<slug>`. */
export function investorSite({
  origin = 'https://larkfield.example',
  name = 'Larkfield Ventures',
  companies = 12,
  perPage = Number.MAX_SAFE_INTEGER,
  companyPages = false,
  latencyMs = 0,
}: SiteOptions = {}): InvestorSite {
  function listing(page: number): string | undefined {
    const shown = site.companies.slice((page - 1) * perPage, page * perPage);
    if (shown.length === 0) return undefined;
    const last = Math.ceil(site.companies.length / perPage);
    return frame(name, 'Portfolio', grid(shown, companyPages) + pager(page, last));
  }

  function pageAt({ pathname, searchParams }: URL): string | undefined {
    if (pathname === '/') return frame(name, 'Home', `<h1>${name}</h1><p>We invest in early-stage founders.</p>`);
    if (pathname === '/about') return frame(name, 'About', '<h1>About us</h1><p>Our funds lead seed rounds.</p>');
    if (pathname === '/portfolio') return listing(Number(searchParams.get('page') ?? 1));
    const company = companyPages && site.companies.find(({ slug }) => pathname === `/portfolio/${slug}`);
    return company ? frame(name, company.name, profile(company)) : undefined;
  }

  const { host } = new URL(origin);
  const site: InvestorSite = {
    name,
    homeUrl: `${origin}/`,
    portfolioUrl: `${origin}/portfolio`,
    companies: typeof companies === 'number' ? fictionalCompanies(companies) : companies,
    respond: async (url) => {
      if (url.host !== host) return undefined;
      if (latencyMs > 0) await sleep(latencyMs);
      return pageAt(url);
    },
  };
  return site;
}
