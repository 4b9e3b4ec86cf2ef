import { describe, expect, test } from 'vitest';
import { nameFromCaption, nameFromFile, printedName } from '../../../lib/extraction/names/tidy';
import { writeHtml } from '../../../lib/page/pdf/write-html';
import { nameKey } from '../../../lib/text/names';
import { COMPANIES, each, FIRM, NAMES, read, site } from './pages';

const listing = (card, companies = COMPANIES) =>
  read(
    site(
      `<h1>Portfolio</h1><div class="grid">${each((c, i) => `<div class="card">${card(c, i)}</div>`, companies)}</div>`,
    ),
  );
const signals = ({ reading }) => reading.findings.map((finding) => finding.signals[0]?.name);

describe('the name is the company’s where', () => {
  test.each(
    Object.entries({
      'the heading is a slogan': (c) => `<h2>${c.about}</h2><span>${c.name}</span><a href="${c.site}">Visit</a>`,
      'the heading is a short slogan and only the link has the name': (c, i) =>
        `<h2>${['Lift More', 'Hot Bricks', 'Care Anywhere', 'Money Moves', 'Fast Vans', 'Stay Safe'][i]}</h2><a href="${c.page}">Read</a>`,
      'the heading is a founder': (c) =>
        `<img src="/${c.person}.jpg" alt="${c.person}"><h2>${c.person}</h2><p>CEO of <a href="${c.site}">${c.name}</a></p>`,
      'a founder and the company are both headings, with no link': (c) =>
        `<img src="/p.jpg"><h3>${c.person}</h3><p>Founder & CEO</p><h4>${c.name}</h4>`,
      'the only text names the buyer': (c, i) =>
        `<img src="/${i}.png" alt="${c.name}">${i % 2 ? `<p>Acquired by Granite ${i} Corp</p>` : ''}`,
      'a ticker or remark follows it': (c, i) =>
        `<h3>${c.name}${[' (NASDAQ: ALD)', ' (acquired by Granite)', ' NYSE: CVH', '*', ' →', ' - Exited'][i]}</h3><a href="${c.site}">Site</a>`,
      'it is split over spans, with invisible characters': (c) =>
        `<h3><span>${c.name.slice(0, 2)}\u200b</span><span>${c.name.slice(2, 5)}\u00ad</span><span>${c.name.slice(5)}</span></h3><p>${c.about}</p>`,
      'the links are numbered copies of one page': (c, i) =>
        `<h3>${c.name}</h3><a href="/portfolio/project-one-k${i}x4f">More</a>`,
      'each card links to a post about it': (c) =>
        `<img src="/x.png"><h3>${c.name}</h3><a href="/blog/why-we-are-so-glad-to-back-${c.slug}">Read</a>`,
      'only a directory link has it': (c) =>
        `<a href="https://www.crunchbase.com/organization/${c.slug}"><img src="/logo.png"></a>`,
      'the tag comes first': (c) => `<span>${c.industry}</span><span>${c.name}</span><img src="/x.png">`,
      'cards are numbered': (c, i) => `<span>0${i + 1}</span><div>${c.name}</div><div>${c.about}</div>`,
      'every alt is the same wrong copy': (c) =>
        `<a href="${c.page}"><img src="/${c.slug}.png" alt="Aldermoor Robotics"></a>`,
      'alts describe a photo': (c, i) =>
        `<a href="${c.page}"><img src="/${i}.jpg" alt="${['A robot arm lifts a box', 'Sunset over a field', 'Doctor with a tablet', 'Hands holding a phone', 'Van on a wet road', 'Lock on a keyboard'][i]}"></a>`,
      'only the description spells it': (c) =>
        `<a href="${c.site}"><img src="/x.png"></a><p>${c.name} is our bet on this: ${c.about}</p>`,
      'the description spells it midway': (c) =>
        `<a href="${c.site}"><img src="/x.png"></a><p>With its first product, ${c.name} does this: ${c.about}</p>`,
      'a text for screen readers names the link': (c) =>
        `<a href="${c.site}"><span>Link to ${c.name}'s website</span></a><div>${c.name}</div>`,
      'a badge, a buyer or a slogan is attached': (c, i) =>
        `<h3>${c.name}${[' IPO', ', a Granite company', ' – care for every town', ' EXIT 2021', ' now part of Granite', ''][i]}</h3><a href="${c.site}">Site</a>`,
      'it is printed as a domain and the logo spells it': (c) =>
        `<img src="/x.png" alt="${c.name} logo"><h3>${c.host}</h3><a href="${c.site}">Site</a>`,
      'the caption is a file’s name': (c, i) =>
        `<img src="/${i}.png" alt="${c.slug}-${['exited', 'logo-vector', 'white', 'final', 'RGB', 'logo2'][i]}.png">`,
      'it opens the description with a colon': (c) =>
        `<img src="/${c.slug}.png"><p>${c.name}: An idea. ${c.about} ${c.about}</p>`,
      'every card has a sign that opens it': (c) => `<h3><span>+</span>${c.name}</h3><p>${c.about}</p>`,
      'the sign that closes the card follows it': (c) => `<h3>${c.name} <a href="#">×</a></h3><p>${c.about}</p>`,
      'only a button has it': (c) => `<p>${c.about}</p><a href="${c.site}">Visit ${c.name}</a>`,
      'only an attribute has it': (c, i) => `<div data-company-name="${c.name}"><img src="/${i}.png"></div>`,
    }),
  )('%s', async (_, card) => {
    expect((await listing(card)).names).toEqual(NAMES);
  });
});

test('cards that name no company are dropped', async () => {
  const extra = [
    { name: 'Stealth', site: '#' },
    { name: 'Your company here', site: '/contact' },
    { name: 'Coming soon', site: '#' },
  ];
  const { names } = await listing(
    (c) => `<img src="/x.png"><h3>${c.name}</h3><a href="${c.site}">Go</a>`,
    [...COMPANIES, ...extra],
  );
  expect(names).toEqual(NAMES);
});

test('names in another script are kept although their links are Latin', async () => {
  const names = ['株式会社あおば', '카카오숲', 'Северсталька', '青山科技', 'みどり電子', '한빛바이오'];
  expect((await listing((c, i) => `<h3>${names[i]}</h3><a href="${c.site}">→</a>`)).names).toEqual(names);
});

test.each([
  ['会社名', ['青空ロボット', '山川電池', '星野医療', '月見物流', '若葉農園', '白波通信']],
  ['公司名称', ['星河智造', '青山科技', '远帆物流', '禾木生物', '蓝湾能源', '知行教育']],
  ['회사명', ['펫노트', '한빛바이오', '누리물류', '새봄에너지', '다온페이', '별숲']],
])('a PDF’s table headed %s gives its names, although its sites are Latin', async (header, names) => {
  const lines = [
    ['Portfolio companies'],
    ['Larkspur Ventures is a venture capital firm. We invest from seed to growth.'],
    [],
    [header, 'Invested', 'Website'],
    ...COMPANIES.map(({ year, host }, row) => [names[row], year, host]),
  ];
  const runs = lines.flatMap((cells, row) =>
    cells.map((text, column) => {
      const left = 50 + 170 * column;
      return { text, left, right: left + 6 * text.length, baseline: 60 + 22 * row, size: 11, font: 'plain' };
    }),
  );
  const { rows } = await read(writeHtml('', [runs]), '/portfolio.pdf');
  expect(rows).toMatchObject(
    COMPANIES.map(({ year, site }, row) => ({ name: names[row], investmentYear: year, website: site })),
  );
});

test.each([
  ['headings', (c) => `<h3>${c.name}</h3><p>Software for small teams.</p><a href="${c.site}">Visit website</a>`],
  ['captions', (c) => `<a href="${c.site}"><img src="/x.png" alt="${c.name}"></a>`],
])('names that look like something else are kept whole in %s', async (_, card) => {
  const awkward = [
    ['1871', 'https://1871.com/'],
    ['Visit Clinics', 'https://visitclinics.com/'],
    ['+Plain', 'https://plusplain.com/'],
    ['Logos Biomed', 'https://logosbiomed.com/'],
    ['Image Forge', 'https://imageforge.com/'],
    ['vivid[X] media', 'https://vividx.com/'],
  ].map(([name, site]) => ({ name, site }));
  expect((await listing(card, [...COMPANIES, ...awkward])).names).toEqual([...NAMES, ...awkward.map((c) => c.name)]);
});

test.each([
  ['Tarn Therapeutics', 'tarntx.com', true],
  ['Tarn Therapeutics', 'gettarn.com', true],
  ['Quillon', 'quillonsystems.com', true],
  ['Tarn Analytics', 'tarnwellgroup.com', false],
  ['Quillon Health', 'granitehealth.com', false],
  ['Arc', 'arcturus.com', false],
  ['Blue Owl Data', 'bodyworks.com', false],
])('the exited %s has the website %s: %s', async (name, host, isOwn) => {
  const { rows } = await listing(
    (c) =>
      `<h3>${c.name}</h3><span class="status">${c.host === host ? 'Exited' : 'Active'}</span><a href="https://${c.host}/">Website</a>`,
    [...COMPANIES, { name, host }],
  );
  expect([rows.at(-1).name, rows.at(-1).website]).toEqual([name, isOwn ? `https://${host}/` : undefined]);
});

test('an article that one card links to is not the page about its company', async () => {
  const { column } = await listing(
    (c, i) =>
      `<h3>${c.name}</h3><a href="${c.site}">Site</a>${i === 2 ? '<p><a href="/review/flying-lessons">Read</a></p>' : ''}`,
  );
  expect(column('detailUrl')).toEqual(NAMES.map(() => undefined));
});

test('a name that the page never spells is recorded as guessed', async () => {
  expect(signals(await listing((c, i) => `<img src="/${i}.png" alt="${c.name}">`))).toEqual(NAMES.map(() => undefined));
  expect(signals(await listing((c, i) => `<a href="${c.site}"><img src="/${i}.png"></a>`))).toEqual(
    NAMES.map(() => 'name-guessed'),
  );
});

test.each([
  [nameFromFile, 'acme-robotics-logo-2', 'Acme Robotics'],
  [nameFromFile, 'logo_acme_white_300x200', 'Acme'],
  [nameFromFile, 'AcmeLogo', 'Acme'],
  [nameFromFile, 'Screen Shot 2021-04-02 at 10.15.22', undefined],
  [nameFromFile, 'a3f9c2d1-77b0-4e11-9c2a-0b1d2e3f4a5b', undefined],
  [nameFromCaption, 'Logo of Black Forest Tools', 'Black Forest Tools'],
  [nameFromCaption, "Acme's logo in white", 'Acme'],
  [nameFromCaption, 'acme_logo.png', 'Acme'],
  [printedName, '3. Acme, Inc.', 'Acme, Inc.'],
  [printedName, 'Learn more', undefined],
  [printedName, 'Ver más', undefined],
  [printedName, '(주)한빛바이오', '(주)한빛바이오'],
  [printedName, '{{ company.name }}', undefined],
])('%o reads %s', (reader, text, name) => {
  expect(reader(text, new Set())).toBe(name);
});

describe('unnamed cards', () => {
  const logos = (...more) =>
    listing((card) => card, [...COMPANIES.map((c) => `<img src="/${c.slug}.png" alt="${c.name}">`), ...more]);

  test('a logo that nothing names is given with its image and receipt, once', async () => {
    const { names, structure } = await logos('<img src="/img/0417.png" alt="">', '<img src="/img/0417.png" alt="">');
    expect(names).toEqual(NAMES);
    expect(structure.unnamed).toMatchObject([
      { image: `${FIRM}/img/0417.png`, receipt: { attribute: 'src', quote: '/img/0417.png' } },
    ]);
  });

  test.each([
    ['a stealth company', '<img src="/img/0417.png" alt="Stealth">'],
    ['a clone of a named card', '<img src="/brightkiln.png" alt="">'],
    ['a call to action', '<a href="/contact"><img src="/img/0417.png" alt=""></a>'],
    ['an empty tile', ''],
    ['a hidden template', '<img hidden src="/img/0417.png" alt="">'],
  ])('%s is none', async (_, card) => {
    expect((await logos(card)).structure.unnamed).toEqual([]);
  });
});

test('a mark parts names only where it makes another letter', () => {
  const same = ([one, other]) => nameKey(one) === nameKey(other);
  const apart = [
    ['パスワーク', 'バスワーク'],
    ['Майка', 'Маика'],
    ['काम', 'कम'],
  ];
  const together = [
    ['Café Über', 'Cafe Uber'],
    ['Ёлка', 'Елка'],
    ['Ήλιος', 'Ηλιος'],
    ['ﾊﾟｽﾜｰｸ', 'パスワーク'],
  ];
  expect(apart.filter(same)).toEqual([]);
  expect(together.filter(same)).toEqual(together);
});
