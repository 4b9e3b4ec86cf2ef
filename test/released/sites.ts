// The fictional sites from which release 0.1 wrote the files in this folder. They must stay as they are.
import type { Respond } from '../support/web';

const SECTORS = ['Robotics', 'Healthcare', 'Fintech', 'Climate', 'Logistics'];
const STAGES = ['Seed', 'Series A', 'Series B'];
const CITIES = ['Berlin, Germany', 'London, UK', 'Lisbon, Portugal', 'Toronto, Canada'];
const PEOPLE = ['Mara Okonde', 'Tobias Ferrant', 'Ines Halloran', 'Yuki Voskuil', 'Priya Brandvik', 'Oskar Adeyo'];
const TRADES = ['picking robots', 'clinic software', 'invoice tools', 'heat batteries', 'route planners'];

const companiesOf = (names: string) =>
  names.split(', ').map((name, index) => {
    const slug = name.toLowerCase().replace(' ', '');
    return {
      name,
      slug,
      website: `https://${slug}.example/`,
      sector: SECTORS[index % 5],
      stage: STAGES[index % 3],
      city: CITIES[index % 4],
      ceo: PEOPLE[index % 6],
      text: `Builds ${TRADES[index % 5]} for ${['grocers', 'farms', 'councils'][index % 3]} in ${CITIES[index % 4]}.`,
    };
  });

const page = (firm: string, title: string, main: string) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title} | ${firm}</title>
<meta property="og:site_name" content="${firm}"><header><nav><a href="/">${firm}</a> <a href="/portfolio">Portfolio</a></nav></header>
<main><h1>${title}</h1>${main}</main><footer>© ${firm}, a venture capital firm. We invest in early-stage founders.</footer></html>`;

const card = ({ name, website, sector }, more = '') =>
  `<li class="card"><h3>${name}</h3><span class="sector">${sector}</span>${more} <a href="${website}">Visit website</a></li>`;
const grid = (cards: string[]) => `<ul class="grid">${cards.join('\n')}</ul>`;
const described = (company) => card(company, `<p>${company.text}</p>`);

const MARLOWE = companiesOf(
  'Quillon, Brindle Health, Tessary, Ovanta Energy, Fernhop, Kelvara, Dunmore Care, Zephrin, Halcyra, Wrenfield, Norvane, Pellucid Works',
);
export const PARTNERS = companiesOf(
  'Aldgate Legal, Bexley Cloud, Corvid Bank, Denholm Audit, Eastcote Hiring, Farrow Media',
);

/** Release 0.1 takes half of the label for the stage, and the partners for companies. */
function marlowe(path: string) {
  const firm = 'Marlowe Ventures';
  const about = MARLOWE.find(({ slug }) => path === `/portfolio/${slug}`);
  if (about) {
    const facts = `<dt>Website<dd><a href="${about.website}">${about.slug}.example</a><dt>CEO<dd>${about.ceo}<dt>Location<dd>${about.city}`;
    return page(firm, about.name, `<p>${about.text}</p><dl>${facts}</dl>`);
  }
  const cards = MARLOWE.map((company, index) => {
    const stage = `<div class="fact"><div class="label"><span>Stage</span> <span>Invested</span></div><div>${company.stage}</div></div>`;
    return card(company, `${stage}${index < 6 ? `<a href="/portfolio/${company.slug}">Read more</a>` : ''}`);
  });
  const logos = PARTNERS.map(
    ({ name, slug, website }) => `<a class="logo" href="${website}"><img src="/logos/${slug}.png" alt="${name}"></a>`,
  );
  const partners = `<section><h2>In good company: the partners who serve our founders</h2><div class="logos">${logos.join('')}</div></section>`;
  return path === '/portfolio' ? page(firm, 'Portfolio', `<section>${grid(cards)}</section>${partners}`) : undefined;
}

/** Each tab's cards exist only while it is open, and one tab has too few to be a list by itself. */
function tabbed() {
  const companies = companiesOf(
    'Arvelo, Bostwick Pay, Cindral, Dovetrail, Elmsford Labs, Fyrna, Galloway Grid, Hesper Freight',
  );
  const tabs = [companies.slice(0, 6), companies.slice(6)].map((part) => part.map(described).join(''));
  return page(
    'Thornbury Capital',
    'Portfolio',
    `<div role="tablist"><button role="tab" aria-selected="true">Current</button><button role="tab" aria-selected="false">Realised</button></div>
<ul class="grid">${tabs[0]}</ul><script>
const buttons = [...document.querySelectorAll('button')];
for (const button of buttons) button.onclick = () => {
  for (const each of buttons) each.setAttribute('aria-selected', each === button);
  document.querySelector('ul').innerHTML = decodeURI(${JSON.stringify(tabs.map(encodeURI))}[buttons.indexOf(button)]);
};</script>`,
  );
}

/** Two pages, the last with one card. The descriptions came after the first collection. */
function paged(number: string | null, isFirstEdition: boolean) {
  const cards = companiesOf('Ibbotson, Juniper Loop, Kestrova, Lumbry, Mossgiel, Nettlebed AI, Quillon').map(
    (company) => (isFirstEdition ? card(company) : described(company)),
  );
  const next = '<nav aria-label="Pagination"><a rel="next" href="/portfolio?page=2">Next</a></nav>';
  return page('Wexcombe Partners', 'Portfolio', number === '2' ? grid(cards.slice(6)) : grid(cards.slice(0, 6)) + next);
}

const plain = (firm: string, names: string) => page(firm, 'Portfolio', grid(companiesOf(names).map(described)));

const BY_MODEL = companiesOf('Yarrowby, Zennor Bio, Abbotsley, Birkdale Pay, Cawdor Grid');
export const IN_PDF = companiesOf('Dalbury, Eskdale Care, Foxcote, Glenridding, Hathersage, Ilkeston Works');

/** The code name heads the card, so a person had to say which column has the names. */
function codeNamed() {
  const birds = ['Heron', 'Plover', 'Osprey', 'Linnet', 'Curlew'];
  const cards = companiesOf('Jevington, Kirkbride, Langwith, Marsden Bay, Northiam').map(
    ({ name, sector }, index) =>
      `<li class="card"><h3>Project ${birds[index]}</h3><p class="client">${name}</p><span class="sector">${sector}</span></li>`,
  );
  return page('Selborne Equity', 'Portfolio', grid(cards));
}

/** No investor's page, so it takes "Collect anyway". */
const DIRECTORY = `<!doctype html><meta charset="utf-8"><title>Tenants of the Old Mill</title><h1>Tenants</h1>${grid(
  companiesOf('Oakhanger, Pentlow, Quenby Studio, Rushock, Stanbury').map(described),
)}`;

export function releasedSites({
  pdf,
  isFirstEdition = false,
}: {
  pdf?: Uint8Array;
  isFirstEdition?: boolean;
}): Respond {
  return ({ host, pathname, searchParams }) => {
    if (host === 'marlowe.example') return marlowe(pathname);
    if (pathname === '/portfolio.pdf') return { body: pdf, headers: { 'content-type': 'application/pdf' } };
    if (pathname === '/tenants') return DIRECTORY;
    if (pathname !== '/portfolio') return undefined;
    return {
      'thornbury.example': tabbed(),
      'wexcombe.example': paged(searchParams.get('page'), isFirstEdition),
      'wexcombe-growth.example': plain('Wexcombe Growth', 'Orwell Tide, Pickering, Radlett, Saltash, Ibbotson'),
      'deleted.example': plain('Ullswater Fund', 'Tilbrook, Upwell, Ventnor Labs, Whitby Sun, Yelden'),
      'askham.example': page('Askham Ventures', 'Portfolio', grid(BY_MODEL.map(described))),
      'selborne.example': codeNamed(),
    }[host];
  };
}
