import type { Round } from '../model/comparable';

/** A stage's words by round. They are read in this order, and each takes its words away: "pre seed" leaves no "seed". */
export const ROUND_WORDS: [Round, string][] = [
  [
    'Pre-seed',
    'pre seed, preseed, pre amorcage, pre semilla, angel, inception, incubat*, formation, ideation, エンジェル, プレシード, 天使',
  ],
  [
    'Seed',
    'pre series a*, pre serie a*, pre a, bridge to a, bridge to series a, series seed, seed, amorcage, semilla, semente, シード, 种子, 시드',
  ],
  ['Series A', 'pre series b*, pre b, series a, serie a, series a1, series a2, series a3, シリーズa, a轮, 시리즈a'],
  ['Series B', 'pre series c*, series b, serie b, series b1, series b2, series b3, シリーズb, b轮, 시리즈b'],
  [
    'Series C+',
    [...'cdefghijk'].map((letter) => `series ${letter}, serie ${letter}, シリーズ${letter}, ${letter}轮`).join(),
  ],
  [
    'Buyout',
    `growth buyout, growth buy out, secondary buyout, secondary buy out, buyout*, buy out*, buy in, lbo, mbo, mbi, bimbo, obo, carve out,
    carveout, take private, public to private, p2p, privatization, privatisation, buy and build, succession, transmission, nachfolge*,
    private equity, pe, control`,
  ],
  [
    'Growth',
    `early growth, venture growth, late venture, growth, expansion, late, later, scale up, scaleup, scale, pre ipo, crossover,
    development capital, capital developpement, wachstum*, croissance, crecimiento, レイター, 成长`,
  ],
  ['Early', 'early, venture, vc, startup, start up, fruhphase, アーリー, 早期'],
  [
    'Other',
    `secondary, secondaries, pipe, ipo, public, recap*, turnaround, restructuring, debt, credit, mezzanine, bridge, convertible, token*,
    liquid, spin off, spin out, spinout, common, ordinary, other`,
  ],
];
