import { type Brand, COMPANIES, type Company, EXITS, FIRM, PARTNERS } from './portfolio';

const PER_PAGE = 9;
const PAGE_NUMBERS = Array.from({ length: Math.ceil(COMPANIES.length / PER_PAGE) }, (_, index) => index + 1);

const frame = (title: string, main: string): string => `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${title} | ${FIRM}</title><meta property="og:site_name" content="${FIRM}">
<link rel="stylesheet" href="/style.css"><link rel="icon" href="/icon.svg"></head><body>
<header><nav><a class="firm" href="/">${FIRM}</a><a href="/portfolio">Portfolio</a><a href="/team">Team</a></nav></header>
<main>${main}</main>
<footer>${FIRM} is a fictional venture capital firm, here for trying out Assay.</footer></body></html>`;

const listingPath = (page: number): string => (page === 1 ? '/portfolio' : `/portfolio?page=${page}`);

const card = ({ name, slug, pitch, industry, stage, website }: Company): string => `<li class="card">
<img src="/logos/${slug}.svg" alt="${name} logo" width="44" height="44">
<h3><a href="/portfolio/${slug}">${name}</a></h3><p>${pitch}</p>
<div class="tags"><span class="sector">${industry}</span><span class="stage">${stage}</span>
<a href="${website}">Website</a></div></li>`;

function logo({ name, slug, website }: Brand): string {
  const image = `<img src="/logos/${slug}.svg" alt="${name}" width="184" height="34">`;
  return `<li>${website ? `<a href="${website}">${image}</a>` : image}</li>`;
}

function pagination(current: number): string {
  const numbers = PAGE_NUMBERS.map(
    (page) => `<a href="${listingPath(page)}"${page === current ? ' aria-current="page"' : ''}>${page}</a>`,
  );
  const next = current < PAGE_NUMBERS.length ? `<a rel="next" href="${listingPath(current + 1)}">Next</a>` : '';
  return `<nav class="pagination" aria-label="Pagination">${numbers.join('')}${next}</nav>`;
}

function listing(page: number): string {
  const cards = COMPANIES.slice((page - 1) * PER_PAGE, page * PER_PAGE).map(card);
  const wall = `<section><h2>Exits</h2><ul class="wall">${EXITS.map(logo).join('\n')}</ul></section>`;
  return frame(
    'Portfolio',
    `<h1>Our portfolio</h1><p class="lede">We back founders who rebuild the industries that everyone else depends on.</p>
<section><h2>Current investments</h2><ul class="grid">${cards.join('\n')}</ul>${pagination(page)}</section>
${page === 1 ? wall : ''}`,
  );
}

const profile = (company: Company): string =>
  frame(
    company.name,
    `<article class="profile"><div><img src="/logos/${company.slug}.svg" alt="" width="72" height="72">
<h1>${company.name}</h1><p class="lede">${company.pitch}</p>
<p>${FIRM} ${company.part} the ${company.stage} round in ${company.invested}, and has worked with the team since.</p>
<a class="button" href="/portfolio">Back to the portfolio</a></div>
<dl><dt>Website</dt><dd><a href="${company.website}">${new URL(company.website).host}</a></dd>
<dt>Sector</dt><dd>${company.industry}</dd><dt>CEO</dt><dd>${company.ceo}</dd>
<dt>Headquarters</dt><dd>${company.location}</dd><dt>Founded</dt><dd>${company.founded}</dd>
<dt>Partnered</dt><dd>${company.invested}</dd></dl></article>`,
  );

const home = frame(
  'Early-stage venture capital',
  `<h1>Patient capital for<br>practical inventions.</h1>
<p class="lede">${FIRM} leads early rounds in Europe and North America, and stays for the long climb.</p>
<a class="button" href="/portfolio">See our portfolio</a>`,
);

const team = frame(
  'Team',
  `<h1>Our team</h1><h2>Partners</h2><ul class="grid">
${PARTNERS.map(([name, title]) => `<li class="card"><h3>${name}</h3><p>${title}</p></li>`).join('\n')}</ul>`,
);

/** Every page of the site, by path and query. */
export const PAGES: [string, string][] = [
  ['/', home],
  ['/team', team],
  ...PAGE_NUMBERS.map((page): [string, string] => [listingPath(page), listing(page)]),
  ...COMPANIES.map((company): [string, string] => [`/portfolio/${company.slug}`, profile(company)]),
];
