import { describe, expect, test } from 'vitest';
import { COMPANIES, each, NAMES, read, site } from './pages';

const [FIRST, REST] = [COMPANIES.slice(0, 3), COMPANIES.slice(3)];
const logo = (c) => `<img src="/uploads/${c.slug}-logo.png" alt="">`;
const inPairs = (row) => [0, 2, 4].map((at) => row(COMPANIES[at], COMPANIES[at + 1])).join('');

/** Each gives the six names, and where `sites` is set their websites. */
const SHAPES = {
  'cards with two plain links': {
    sites: true,
    html: each(
      (c) =>
        `<div class="company"><h3>${c.name}</h3><a href="${c.page}">Profile</a><p>${c.about}</p><a href="${c.site}">Website</a></div>`,
    ),
  },
  'cards in rows of two': {
    sites: true,
    html: inPairs(
      (...two) =>
        `<div class="row">${each((c) => `<div class="col"><a href="${c.site}">${logo(c)}</a><h3>${c.name}</h3><p>${c.about}</p></div>`, two)}</div>`,
    ),
  },
  'rows that alternate picture and text': {
    sites: true,
    html: each((c, i) => {
      const halves = [
        `<div class="half">${logo(c)}</div>`,
        `<div class="half"><h2>${c.name}</h2><p>${c.about}</p><a href="${c.site}">Visit</a></div>`,
      ];
      return `<section class="band">${(i % 2 ? halves.reverse() : halves).join('')}</section>`;
    }),
  },
  'bare logos with alt': { html: `<div>${each((c, i) => `<img src="/i/${i}.png" alt="${c.name} logo">`)}</div>` },
  'bare logos with file names': {
    html: `<div>${each((c) => `<img src="/i/5f3a9c0de1b2a34c56d7e8f9_${c.slug}-logo-white-2@2x.png">`)}</div>`,
  },
  'logos with aria-label': {
    sites: true,
    html: each((c) => `<a href="${c.site}" aria-label="Visit ${c.name}"><svg><path d="M0 0"/></svg></a>`),
  },
  'background logos with slugs': {
    html: each((c, i) => `<a class="tile" href="/portfolio/${c.slug}/" style="background-image:url(/i/${i}.png)"></a>`),
  },
  'linked and unlinked logos mixed': {
    html: `<div class="wall">${each((c, i) => (i % 3 ? `<a href="${c.site}"><img src="/${i}.png" alt="${c.name}"></a>` : `<span><img src="/${i}.png" alt="${c.name}"></span>`))}</div>`,
  },
  'a table with a header': {
    sites: true,
    html: `<table><thead><tr><th>Company</th><th>Sector</th><th>Website</th></tr></thead><tbody>${each((c) => `<tr><td>${c.name}</td><td>${c.industry}</td><td>${c.host}</td></tr>`)}</tbody></table>`,
  },
  'a table whose header is a plain row': {
    html: `<table><tr><td><b>Name</b></td><td><b>Year</b></td><td><b>Location</b></td></tr>${each((c) => `<tr><td>${c.name}</td><td>${c.year}</td><td>${c.place}</td></tr>`)}</table>`,
  },
  'a table without a header, the name second': {
    html: `<table>${each((c) => `<tr><td>${c.year}</td><td>${c.name}</td><td>${c.about}</td></tr>`)}</table>`,
  },
  'a layout table of logos': {
    sites: true,
    html: `<table>${inPairs((...two) => `<tr>${each((c) => `<td><a href="${c.site}">${logo(c)}</a><br>${c.name}</td>`, two)}</tr>`)}</table>`,
  },
  'rows of divs under a header of divs': {
    html: `<div class="sheet"><div class="line"><div>Company</div><div>Sector</div><div>Invested</div></div>${each((c) => `<div class="line"><div>${c.name}</div><div>${c.industry}</div><div>${c.year}</div></div>`)}</div>`,
  },
  'a plain list': { html: `<ul>${each((c) => `<li>${c.name}</li>`)}</ul>` },
  'a list of "name – description"': { html: `<ul>${each((c) => `<li>${c.name} – ${c.about}</li>`)}</ul>` },
  'a list of "name (industry, year)"': {
    html: `<ul>${each((c) => `<li>${c.name} (${c.industry}, ${c.year})</li>`)}</ul>`,
  },
  'a list with linked openings': {
    sites: true,
    html: `<ul>${each((c) => `<li><a href="${c.site}">${c.name}</a>: ${c.about}</li>`)}</ul>`,
  },
  'paragraphs with bold openings': {
    html: `<p>We are proud of every team that we have worked with.</p>${each((c) => `<p><strong>${c.name}</strong> ${c.about} More soon.</p>`)}`,
  },
  'links in one paragraph': {
    sites: true,
    html: `<p>${COMPANIES.map((c) => `<a href="${c.site}">${c.name}</a>`).join(' • ')}</p>`,
  },
  'lines parted by br': { html: `<p>${NAMES.join('<br>')}</p>` },
  'paragraphs parted by two br': {
    sites: true,
    html: `<div>${COMPANIES.map((c) => `<b>${c.name}</b><br>${c.about}<br><a href="${c.site}">${c.host}</a>`).join('<br><br>')}</div>`,
  },
  'headings and paragraphs with no wrapper': {
    sites: true,
    html: `<p>Our investments so far.</p>${each((c) => `<h3>${c.name}</h3><p>${c.about}</p><p><a href="${c.site}">Website</a></p><hr>`)}`,
  },
  'logos and captions with no wrapper': {
    sites: true,
    html: each((c) => `<figure>${logo(c)}</figure><h4>${c.name}</h4><p>${c.about} <a href="${c.site}">More</a></p>`),
  },
  'a definition list': { html: `<dl>${each((c) => `<dt>${c.name}</dt><dd>${c.about}</dd>`)}</dl>` },
  'an accordion of details': {
    sites: true,
    html: each(
      (c) => `<details><summary>${c.name}</summary><p>${c.about}</p><a href="${c.site}">Website</a></details>`,
    ),
  },
  'an accordion of buttons and panels': {
    sites: true,
    html: `<div>${each((c) => `<button class="toggle" aria-expanded="false">${c.name}</button><div class="panel" hidden><p>${c.about}</p><a href="${c.site}">Website</a></div>`)}</div>`,
  },
  'a table with a detail row under each row': {
    sites: true,
    html: `<table>${each((c) => `<tr class="top"><td>${c.name}</td><td>${c.industry}</td></tr><tr class="more"><td colspan="2">${c.about} <a href="${c.site}">Website</a></td></tr>`)}</table>`,
  },
  'names under letters': {
    html: each(
      (c) => `<div class="letter"><h2>${c.name[0]}</h2><ul><li><a href="${c.page}">${c.name}</a></li></ul></div>`,
    ),
  },
  'two sections of different templates': {
    html: `<section><h2>Current investments</h2>${each((c) => `<article class="big">${logo(c)}<h3>${c.name}</h3><p>${c.about}</p><a href="${c.site}">Site</a></article>`, FIRST)}</section><section><h2>Exits</h2><ul>${each((c) => `<li>${c.name}</li>`, REST)}</ul></section>`,
  },
  'sections whose wrappers differ': {
    sites: true,
    html: [FIRST, REST]
      .map(
        (some, i) =>
          `<section class="${i ? 'dark' : 'light'}"><h2>${i ? 'Software' : 'Hardware'}</h2>${i ? '<div>' : ''}<div class="grid">${each((c) => `<a class="tile" href="${c.site}"><img src="/x.png" alt="${c.name}"></a>`, some)}</div>${i ? '</div>' : ''}</section>`,
      )
      .join(''),
  },
  'a featured company beside the grid': {
    sites: true,
    html: `<div class="lead">${each((c) => `<div class="card wide">${logo(c)}<h3 class="name">${c.name}</h3><p class="text">${c.about}</p><a href="${c.site}">Site</a></div>`, COMPANIES.slice(0, 1))}</div><div class="rest"><div class="grid">${each((c) => `<div class="card">${logo(c)}<h3 class="name">${c.name}</h3><p class="text">${c.about}</p><a href="${c.site}">Site</a></div>`, COMPANIES.slice(1))}</div></div>`,
  },
  'blocks built by hand, each nested differently': {
    sites: true,
    html: each(
      (c, i) =>
        `${'<div class="box">'.repeat(1 + (i % 3))}<a href="${c.site}"><img src="/${i}.png" alt="${c.name}"></a>${'</div>'.repeat(1 + (i % 3))}`,
    ),
  },
  'pictures first, then their captions': {
    html: `<div>${each((c, i) => `<div id="comp-a${i}"><a href="${c.site}"><img src="/${i}.png" alt=""></a></div>`)}${each((c, i) => `<div id="comp-b${i}"><h5>${c.name}</h5></div>`)}</div>`,
  },
  'cards that open by script': {
    sites: true,
    html: each((c) => `<div class="card" onclick="window.open('${c.site}')"><span>${c.name}</span></div>`),
  },
  'carousel clones and one copy per breakpoint': {
    sites: true,
    html: ['wide', 'narrow']
      .map(
        (size) =>
          `<div class="ssr-variant ${size}">${each((c) => `<div class="slide"><a href="${c.site}"><img src="/x/${c.slug}.png" alt="${c.name}"></a></div>`, [...COMPANIES, ...FIRST])}</div>`,
      )
      .join(''),
  },
  'a grid and a list view': {
    html: `<div class="grid">${each((c) => `<a href="${c.page}">${logo(c)}</a>`)}</div><table>${each((c) => `<tr><td><a href="${c.page}">${c.name}</a></td><td>${c.industry}</td></tr>`)}</table>`,
  },
  'names in a sentence': {
    html: `<p>Since 2015 we have backed ${NAMES.slice(0, -1).join(', ')} and ${NAMES.at(-1)}. We write first cheques.</p>`,
  },
  'names with commas under a heading': { html: `<h2>Investments</h2><p>${NAMES.join(', ')}</p>` },
  'one paragraph a company, nothing marked': {
    html: each((c) => `<p>${c.name} is a company from ${c.place}. ${c.about}</p>`),
  },
};

describe('a listing of', () => {
  test.each(Object.entries(SHAPES))('%s', async (_, { html, sites }) => {
    const { names, column } = await read(site(`<h1>Portfolio</h1>${html}`));
    expect(names).toEqual(NAMES);
    if (sites) expect(column('website')).toEqual(COMPANIES.map((c) => c.site));
  });

  test('a single card is read where the first page had the same list', async () => {
    const page = (some) =>
      site(
        `<h1>Portfolio</h1><div class="grid">${each((c) => `<div class="card"><h3>${c.name}</h3><a href="${c.site}">Site</a></div>`, some)}</div>`,
      );
    const first = await read(page(COMPANIES.slice(1)));
    const like = first.reading.listKeys;
    expect((await read(page(COMPANIES.slice(0, 1)), '/portfolio?page=2', { expect: 'listing', like })).names).toEqual([
      NAMES[0],
    ]);
  });

  test('two companies is a portfolio on the portfolio page', async () => {
    const cards = each(
      (c) => `<div class="card">${logo(c)}<h3>${c.name}</h3><a href="${c.site}">Site</a></div>`,
      COMPANIES.slice(0, 2),
    );
    expect((await read(site(`<h1>Portfolio</h1><div>${cards}</div>`))).names).toEqual(NAMES.slice(0, 2));
  });
});
