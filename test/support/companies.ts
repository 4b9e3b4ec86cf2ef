export interface FictionalCompany {
  name: string;
  slug: string;
  domain: string;
  website: string;
  description: string;
  industry: string;
  stage: string;
  location: string;
  ceo: string;
  foundedYear: string;
  investmentYear: string;
  status: 'active' | 'exited';
}

const words = (list: string): string[] => list.split(/, */);

const STARTS = words(
  'Al, Bre, Cal, Dor, El, Fen, Gal, Hav, Ix, Jun, Kel, Lum, Mor, Nev, Or, Pel, Quil, Ros, Sol, Tav, Ul, Ver, Wyn',
);
const MIDDLES = words('a, e, i, o, u, ari, eno, ili, ova, umi, ade, eri, ito, ola, una, ami, eso, iva, ode');
const ENDS = words('bek, dax, fin, gon, lix, mar, nix, pex, quo, ron, sys, tal, vik, wen, zen, lor, thos');
const SECOND_ENDS = ['', ...words('a, ia, io, is, on, us, um, ara, era, ico, ium, ora, ex, yn')];
const TRADES = [
  ['Robotics', 'Robotics', 'builds picking robots for'],
  ['Health', 'Healthcare', 'runs remote care clinics for'],
  ['Pay', 'Fintech', 'settles cross-border invoices for'],
  ['Energy', 'Climate', 'stores solar power for'],
  ['Security', 'Cybersecurity', 'finds leaked credentials for'],
  ['Freight', 'Logistics', 'plans delivery routes for'],
  ['Learning', 'Education', 'teaches technical skills to'],
] as const;
const CUSTOMERS = words('small manufacturers, regional grocers, city councils, family farms, shipping lines');
const STAGES = words('Seed, Series A, Series B, Growth');
const PLACES = ['Berlin, Germany', 'Austin, TX', 'London, UK', 'Toronto, Canada', 'Lisbon, Portugal', 'Boston, MA'];
const GIVEN_NAMES = words('Mara, Tobias, Ines, Kwame, Yuki, Anders, Priya, Mateo, Leila, Oskar, Nadia');
const FAMILY_NAMES = words(
  'Okonde, Lindqvar, Ferrant, Halloran, Tanabe, Voskuil, Marchetto, Adeyo, Brandvik, Castel, Novik, Rahmani, Szalay',
);

const pick = <T>(list: readonly T[], index: number): T => list[index % list.length] as T;

/** The lengths of the three lists share no factor, so the first 7,429 words differ; a further ending takes it past 100,000. */
function coinedWord(index: number): string {
  const round = Math.floor(index / (STARTS.length * MIDDLES.length * ENDS.length));
  return pick(STARTS, index) + pick(MIDDLES, index) + pick(ENDS, index) + pick(SECOND_ENDS, round);
}

/** The same company for the same number, and another name and domain for each number below 100,000. */
function fictionalCompany(index: number): FictionalCompany {
  const word = coinedWord(index);
  const [suffix, industry, does] = pick(TRADES, index);
  const name = index % 3 === 0 ? word : `${word} ${suffix}`;
  const domain = `${word.toLowerCase()}.example`;
  const founded = 2008 + (index % 11);
  return {
    name,
    slug: name.toLowerCase().replace(' ', '-'),
    domain,
    website: `https://${domain}/`,
    description: `${name} ${does} ${pick(CUSTOMERS, index)}.`,
    industry,
    stage: pick(STAGES, index),
    location: pick(PLACES, index),
    ceo: `${pick(GIVEN_NAMES, index)} ${pick(FAMILY_NAMES, index)}`,
    foundedYear: String(founded),
    investmentYear: String(founded + 1 + (index % 4)),
    status: index % 9 === 4 ? 'exited' : 'active',
  };
}

export const fictionalCompanies = (count: number, first = 0): FictionalCompany[] =>
  Array.from({ length: count }, (_, offset) => fictionalCompany(first + offset));
