import { describe, expect, test } from 'vitest';
import { COMPANIES, each, NAMES, read, site } from './pages';

const [FIRST, REST] = [COMPANIES.slice(0, 3), COMPANIES.slice(3)];
const logo = (c) => `<img src="/uploads/${c.slug}-logo.png" alt="">`;
const inPairs = (row) => [0, 2, 4].map((at) => row(COMPANIES[at], COMPANIES[at + 1])).join('');

/** Each gives the six names, and where `sites` is set their websites. */
const SHAPES = {
  'links that hold like lines': {
    sites: true,
    html: each(
      (c) =>
        `<a href="${c.site}"><div>${c.name}</div><div>${c.person.split(' ')[1]} Street</div><div>${c.about}</div></a>`,
    ),
  },
  'loose boxes in no order': {
    html: `<div>${[...COMPANIES.slice(0, 2).map((c) => `<p>${c.about}</p>`), ...COMPANIES.flatMap((c, i) => [`<h5>${c.name}</h5>`, ...Array(i % 3).fill(`<img src="/${i}.png">`)]), ...COMPANIES.map((c) => `<p>${c.about} Since ${c.year}.</p>`)].map((box) => `<div class="box">${box}</div>`).join('')}</div>`,
  },
  'a table of full dates': {
    html: `<table>${each((c) => `<tr><td>${c.name}</td><td>12.03.${c.year}</td></tr>`)}</table>`,
  },
  'a layout table of plain names': {
    html: `<table>${inPairs((...two) => `<tr>${each((c) => `<td>${c.name}</td>`, two)}</tr>`)}</table>`,
  },
  'unlinked cards of like lines': {
    html: each(
      (c, i) =>
        `<div class="card"><img src="/${i}.png"><div class="lines"><div>${c.name}</div><div>Seed — May ${c.year}</div><div>EUR ${i + 2}0M</div></div><p>${c.about}</p></div>`,
    ),
  },
  'names that are linked on some rows only': {
    html: `<table>${each((c, i) => `<tr><td>${i % 2 ? c.name : `<a class="out" href="#">${c.name}</a>`}</td><td>${c.place}</td></tr>`)}</table>`,
  },
  'drawn logos of very different sizes': {
    sites: true,
    html: each(
      (c, i) =>
        `<a class="tile" href="${c.site}"><svg><title>${c.name}</title>${'<path d="M0 0"/>'.repeat(i === 2 ? 400 : 3)}</svg></a>`,
    ),
  },
  'cards that show the deal partner': {
    html: each(
      (c, i) =>
        `<div class="card"><h3>${c.name}</h3><p>${c.about}</p><a href="/team/partner-${i % 2}"><img src="/p${i % 2}.jpg" alt="${i % 2 ? 'Priya Castel' : 'Mateo Brandvik'}"><span>Partner</span></a></div>`,
    ),
  },
  'cards with their founders and press': {
    sites: true,
    html: each(
      (c) =>
        `<article><button>${c.name}</button><div><p>${c.about}</p><a href="${c.site}">Visit</a><ul>${each((n) => `<li><img src="/${c.year}${n}.jpg" alt=""><a href="https://linkedin.com/in/${c.year}${n}">${n} ${c.person.split(' ')[1]}</a></li>`, ['Anna', 'Ben', 'Carl'])}</ul><ul>${each((n) => `<li><a href="https://paper${n}${c.year}.com/story">${c.name} grows again</a></li>`, [1, 2])}</ul></div></article>`,
    ),
  },
  'blocks in columns nested to any depth': {
    sites: true,
    html: [COMPANIES.slice(0, 1), COMPANIES.slice(1, 3), COMPANIES.slice(3)].reduce(
      (inner, some) =>
        `<div class="row">${inner && `<div class="col">${inner}</div>`}<div class="col">${each((c) => `<div class="block picture"><a href="${c.site}"><img src="/${c.year}.png" alt=""></a></div><div class="block words"><h3>${c.name}</h3><p>${c.about}</p></div>`, some)}</div></div>`,
      '',
    ),
  },
  'loose boxes: name, text and picture': {
    html: `<div>${each((c, i) => `<div id="comp-a${i}" class="rich"><h4><span>${c.name}</span></h4></div><div id="comp-b${i}" class="rich"><p><span>${c.about}</span></p></div><div id="comp-c${i}" class="pic"><img src="/${i}.png" alt=""></div>`)}</div>`,
  },
  'loose boxes whose names are plain paragraphs': {
    html: `<div>${each((c, i) => `<div class="rich"><p><span>${c.name}</span></p></div><div class="rich"><p><span>${c.about} More to come in ${i + 2} months.</span></p></div>`)}</div>`,
  },
  'name and text in one rich-text box': {
    html: each((c) => `<div class="rich"><p>${c.name}</p><p>&nbsp;</p><p>${c.about}</p></div>`),
  },
  'cards opened by a script link': {
    html: `<ul>${each((c, i) => `<li><a href="javascript:show(${i})"><img src="/up/2020${i}1234567.png" alt="logo"><strong>${c.name}</strong><em>${c.industry}</em></a></li>`)}</ul>`,
  },
  'columns of plain names': {
    html: [FIRST, REST].map((some) => `<div class="col">${each((c) => `<p>${c.name}</p>`, some)}</div>`).join(''),
  },
  'headings that are all there is': { html: each((c) => `<h2><a href="${c.site}">${c.name}</a></h2>`) },
  'one section a company, each built differently': {
    sites: true,
    html: each(
      (c, i) =>
        `<section class="s${i}">${i % 2 ? `<div>${logo(c)}</div>` : ''}<div><h${2 + (i % 2)}>${c.name}</h${2 + (i % 2)}>${i % 3 ? `<p>${c.about}</p>` : `<ul><li>${c.about}</li></ul>`}<a href="${c.site}">More</a></div></section>`,
    ),
  },
  'one table a company': {
    sites: true,
    html: each(
      (c) =>
        `<table><tr><th>Company</th><td>${c.name}</td></tr><tr><th>Sector</th><td>${c.industry}</td></tr><tr><th>Web</th><td><a href="${c.site}">${c.host}</a></td></tr></table>`,
    ),
  },
  'a table with heading rows': {
    html: `<table><tr><th>Company</th><th>Year</th></tr>${[FIRST, REST].map((some, i) => `<tr><td colspan="2"><b>Fund ${i + 1}</b></td></tr>${each((c) => `<tr><td>${c.name}</td><td>${c.year}</td></tr>`, some)}`).join('')}</table>`,
  },
  'sectors that each list their companies': {
    sites: true,
    html: inPairs(
      (...two) =>
        `<div class="sector"><img src="/${two[0].industry}.svg" alt=""><h3>${two[0].industry}</h3><p>${two.map((c) => `<a href="${c.site}">${c.name}</a>`).join(', ')}</p></div>`,
    ),
  },
  'a gallery whose links open the picture': {
    html: each(
      (c) =>
        `<figure><a href="/uploads/${c.year}.jpg"><img src="/uploads/${c.year}-150x150.jpg"></a><figcaption>${c.name}</figcaption></figure>`,
    ),
  },
  'links through the firm’s redirector': {
    html: each((c, i) => `<a href="/out/${i}" title="${c.name}"><img src="/${i}.png"></a>`),
  },
  'links through a shortener': {
    html: each((c, i) => `<div><h4>${c.name}</h4><a href="https://bit.ly/a${i}Zq">Visit</a></div>`),
  },
  'a tab a company': {
    sites: true,
    html: `<ul role="tablist">${each((c) => `<li><a role="tab" href="#t${c.year}">${c.name}</a></li>`)}</ul><div>${each((c) => `<div role="tabpanel" id="t${c.year}"><p>${c.about}</p><a href="${c.site}">Website</a></div>`)}</div>`,
  },
  'a grid inside a nav element': {
    sites: true,
    html: `<nav class="logos">${each((c) => `<a href="${c.site}"><img src="/${c.year}.png" alt="${c.name}"></a>`)}</nav><p>${'We invest early and stay for long. '.repeat(9)}</p>`,
  },
  'a team plug-in put to other use': {
    sites: true,
    html: each(
      (c) =>
        `<div class="team-member">${logo(c)}<h4 class="member-name">${c.name}</h4><div class="member-role">${c.industry}</div><a href="${c.site}"><i></i></a></div>`,
    ),
  },
  'dated blog posts': {
    html: each(
      (c) =>
        `<article class="post"><a href="/blog/${c.year}/3/4/${c.slug}"><img src="/${c.year}.jpg" alt=""></a><time>March 4, ${c.year}</time><h2><a href="/blog/${c.year}/3/4/${c.slug}">${c.name}</a></h2></article>`,
    ),
  },
  'founder quotes with the company below': {
    html: each(
      (c) =>
        `<blockquote><p>“They were there from the first day in ${c.year}.”</p><img src="/${c.year}.jpg"><cite>${c.person}, ${c.name}</cite></blockquote>`,
    ),
  },
  'a heading of name and tagline': {
    html: each(
      (c) =>
        `<div><img src="/${c.year}.jpg"><h3>${c.name}: ${c.about.slice(0, 22)}</h3><a href="${c.page}">More</a></div>`,
    ),
  },
  'a heading of name and place': { html: each((c) => `<div><h3>${c.name}, ${c.place}</h3><p>${c.about}</p></div>`) },
  'a heading with a badge in it': {
    html: each(
      (c, i) =>
        `<div><h3>${c.name} <span class="badge">${i % 2 ? 'Seed' : 'Series A'}</span></h3><p>${c.about}</p></div>`,
    ),
  },
  'a heading with a small tagline in it': {
    html: each((c) => `<div><h3>${c.name}<small> ${c.industry}</small></h3><a href="${c.site}">More</a></div>`),
  },
  'a timeline': { html: each((c) => `<div class="step"><h3>${c.year}</h3><p>Investment in ${c.name}</p></div>`) },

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
