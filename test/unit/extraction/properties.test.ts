import fc from 'fast-check';
import { expect, test } from 'vitest';
import { factsInProse } from '../../../lib/extraction/fields/prose';
import { readField } from '../../../lib/extraction/fields/read-topic';
import {
  nameFromCaption,
  nameFromFile,
  nameFromSlug,
  openingName,
  printedName,
} from '../../../lib/extraction/names/tidy';
import { FIELD_NAMES } from '../../../lib/model/fields';
import { readingSchema } from '../../../lib/model/reading';
import { COMPANIES, each, NAMES, read, site } from './pages';

const SEED = { seed: 20270104 };
const PIECES = [
  'Acme',
  'Ann Lee',
  'CEO',
  'Founded',
  'in',
  '2019',
  'acquired by',
  'led the',
  'Series A',
  'Sector:',
  'Exited',
  'www.',
  'a.co',
  '-based',
  ',',
  '.',
  '(',
  ' | ',
  '–',
  '投資先',
  '\u200b',
  'A',
  '1',
  '-',
];
const words = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ maxLength: 6 })), { maxLength: 12 })
  .map((parts) => parts.join(' '));
const escaped = words.map((text) => text.replace(/[&<>"]/g, ''));
const attribute = fc.tuple(
  fc.constantFrom('class', 'href', 'alt', 'src', 'id', 'title', 'data-sector', 'style'),
  fc.oneof(escaped, fc.constantFrom('https://acme.com/%zz', '/portfolio/acme', '#a', 'a', '//')),
);
const { markup } = fc.letrec((tie) => ({
  markup: fc.oneof({ maxDepth: 4 }, escaped, tie('repeated'), tie('repeated')),
  repeated: fc
    .tuple(
      fc.constantFrom('div', 'p', 'a', 'li', 'h2', 'span', 'img', 'br', 'b', 'section'),
      fc.array(attribute, { maxLength: 2 }),
      fc.array(tie('markup'), { minLength: 1, maxLength: 4 }),
    )
    .map(([tag, attributes, insides]) =>
      insides
        .map(
          (inside) => `<${tag} ${attributes.map(([name, value]) => `${name}="${value}"`).join(' ')}>${inside}</${tag}>`,
        )
        .join(''),
    ),
}));

test('any markup gives a valid reading whose receipts resolve', async () => {
  const paths = fc.constantFrom('/portfolio', '/portfolio/acme', '/');
  const isValid = fc.asyncProperty(markup, paths, fc.boolean(), async (html, path, force) => {
    const { reading } = await read(site(html), path, { force });
    expect(readingSchema.safeParse(reading).error).toBeUndefined();
  });
  await fc.assert(isValid, { ...SEED, numRuns: 150 });
});

test('a portfolio is found whole beside any markup, and no list on offer is empty', async () => {
  const cards = each((c) => `<li class="card"><h3>${c.name}</h3><p>${c.about}</p><a href="${c.site}">Site</a></li>`);
  const isFound = fc.asyncProperty(markup, async (html) => {
    const { names, structure } = await read(site(`<h1>Portfolio</h1><ul>${cards}</ul><aside>${html}</aside>`));
    expect(names).toEqual(expect.arrayContaining(NAMES));
    expect(structure.lists[0]).toMatchObject({ chosen: true, rows: NAMES.length });
    expect(structure.lists.filter((list) => list.rows === 0)).toEqual([]);
  });
  await fc.assert(isFound, { ...SEED, numRuns: 50 });
});

test('a card keeps its own values in any order of cards', async () => {
  const card = (c) => `<li><h3>${c.name}</h3><p>Invested: ${c.year}</p><a href="${c.site}">Site</a></li>`;
  const keepsValues = fc.asyncProperty(fc.shuffledSubarray(COMPANIES, { minLength: 3 }), async (some) => {
    const { rows } = await read(site(`<h1>Portfolio</h1><ul>${each(card, some)}</ul>`));
    expect(rows.map((row) => [row.name, row.investmentYear, row.website])).toEqual(
      some.map((c) => [c.name, c.year, c.site]),
    );
  });
  await fc.assert(keepsValues, { ...SEED, numRuns: 20 });
});

test('a fact from prose quotes words of that prose', () => {
  fc.assert(
    fc.property(words, (text) => factsInProse(text).every(({ quote }) => text.includes(quote))),
    { ...SEED, numRuns: 1000 },
  );
});

// A pattern that backtracks without bound would never come back from these.
test('long repetitive text is read to its end', async () => {
  const repetitive = fc
    .tuple(fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 3 }), fc.constantFrom('', ' '))
    .map(([unit, gap]) => (unit.join(gap) + gap).repeat(3000).slice(0, 4000));
  const finishes = fc.asyncProperty(repetitive, async (text) => {
    for (const field of FIELD_NAMES) readField(field, `${text} CEO founded acquired based`);
    for (const reader of [printedName, openingName, nameFromCaption, nameFromFile, nameFromSlug]) {
      expect(reader(text, new Set())?.length ?? 0).toBeLessThanOrEqual(70);
    }
    const cards = each((c) => `<li><h3>${c.name}</h3><a href="${c.site}">Site</a><p>${c.year} ${text}</p></li>`);
    expect((await read(site(`<h1>Portfolio</h1><ul>${cards}</ul>`))).names).toEqual(NAMES);
  });
  await fc.assert(finishes, { ...SEED, numRuns: 30 });
});
