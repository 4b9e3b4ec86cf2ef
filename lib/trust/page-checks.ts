import { FIELDS, type Field } from '../model/fields';
import { METHODS } from '../model/methods';
import type { Sighting } from '../model/sighting';
import type { Signal, SignalName } from '../model/signals';
import { agree } from './agreement';
import { type Ledger, occasionOf } from './ledger';
import { namesSite } from './names';
import { isCompanyPage } from './observations';
import { type Profile, pageValue } from './profile';
import { checkWording } from './wording-checks';

/** Whose signal counts: that of the sighting which gave the name, of the best listing, or of one that gave a value. */
type Scope = 'name' | 'list' | 'value';

const SIGNAL_CHECKS: Record<SignalName, [Scope, string]> = {
  'witnesses-agree': ['name', 'Several parts of the page spell the same name'],
  'single-witness': ['name', 'The page spells the name only once'],
  'name-guessed': ['name', 'The page never spells the name, so it comes from a link or a file name'],
  'witnesses-differ': ['name', 'Other parts of the card suggest another name'],
  'name-column-sure': ['name', 'The name stands where this list has its names'],
  'fits-template': ['list', 'The row is built like the others in its list'],
  'off-template': ['list', 'The row is built unlike the others in its list'],
  'list-sure': ['list', 'The page presents this list as the portfolio'],
  'list-doubtful': ['list', 'The list may not be the portfolio'],
  'tiers-agree': ['value', 'A second way of reading the page found the same company'],
  'website-unlike-name': [
    'value',
    'The website does not resemble the name, so it may be an acquirer’s or a former one',
  ],
  'fact-from-prose': ['value', 'A fact was inferred from a sentence'],
  'tiers-differ': ['value', 'A second way of reading the page gave another value'],
};

/** Facts with one right value. The CEO and the founding year are too, but disagreement on those is a dispute. */
const EXACT: Field[] = ['website', 'status', 'investmentYear'];

export const labelOf = (field: Field): string =>
  FIELDS[field].label.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());

/** Whether the value that a signal doubts is the one in force. */
function bearsOn({ name, field }: Signal, sighting: Sighting, { witnesses, corrections }: Profile): boolean {
  const doubted = name === 'website-unlike-name' ? 'website' : field;
  const fields = (doubted && doubted in FIELDS ? [doubted] : Object.keys(witnesses)) as Field[];
  return fields.some((each) => witnesses[each]?.[0] === sighting && !corrections[each]);
}

function checkSignals(ledger: Ledger, profile: Profile): void {
  const speakers = { name: profile.witnesses.name?.[0], list: profile.current[0] };
  const counted = new Set<SignalName>();
  for (const sighting of profile.current) {
    for (const signal of sighting.signals) {
      const [scope, sentence] = SIGNAL_CHECKS[signal.name];
      const counts = scope === 'value' ? bearsOn(signal, sighting, profile) : speakers[scope] === sighting;
      if (!counts || counted.has(signal.name)) continue;
      counted.add(signal.name);
      ledger.move(signal.name, `${sentence}${signal.detail ? ` (${signal.detail})` : ''}.`, occasionOf(sighting));
    }
  }
}

function checkLinks(ledger: Ledger, profile: Profile): void {
  const { dossier, values, site, current, witnesses, corrections } = profile;
  const linker = witnesses.website?.[0];
  if (linker && site && !corrections.website && namesSite(values.name ?? '', site)) {
    ledger.move('site-bears-name', `The website, ${site}, bears the company’s name.`, occasionOf(linker));
  }
  const sharer = current.find(({ mark }) => mark.site && dossier.neighbours?.sharedSites.includes(mark.site));
  if (sharer && !site) {
    ledger.move(
      'link-shared',
      `Other companies link to ${sharer.mark.site} too, so it is not this one’s domain.`,
      occasionOf(sharer),
    );
  }
  for (const [field, role] of [
    ['detailUrl', 'company-page'],
    ['website', 'company-site'],
  ] as const) {
    const dead = dossier.deadLinks?.findLast(({ url }) => url === values[field]);
    if (!dead || current.some((sighting) => sighting.role === role && sighting.lastObservedAt > dead.at)) continue;
    ledger.move('link-dead', `The link to ${dead.url} leads to no page.`, { at: dead.at });
  }
}

function checkCompanyPage(ledger: Ledger, profile: Profile): void {
  const [listing] = profile.current;
  const page = profile.current.find(isCompanyPage);
  if (listing?.role !== 'listing' || !page) return;
  const { name, site } = page.mark;
  if (agree('name', listing.mark.name, name) || (site && site === listing.mark.site)) {
    ledger.move('page-agrees', 'The investor’s page about the company agrees with the listing.', occasionOf(page));
  } else if (profile.witnesses.name?.[0] !== page && !profile.corrections.name) {
    ledger.move('page-differs', `The investor’s page about the company calls it “${name}”.`, occasionOf(page));
  }
}

function checkAgreement(ledger: Ledger, profile: Profile): void {
  for (const field of EXACT) {
    const [first, ...others] = profile.corrections[field] ? [] : (profile.witnesses[field] ?? []);
    const value = pageValue(profile, field) ?? '';
    const differs = (other: Sighting) =>
      !agree(field, value, other.values[field]?.value ?? '') && !(field === 'status' && other.role === first?.role);
    const dissenter = others.find(differs);
    if (!dissenter) continue;
    const sentence = `The investor gives the ${labelOf(field)} both as ${value} and as ${dissenter.values[field]?.value}.`;
    ledger.move('sources-differ', sentence, occasionOf(dissenter));
  }
}

/** The start, and all that the investor's own pages say for and against the record. */
export function checkPages(ledger: Ledger, profile: Profile): void {
  const { method, current, dossier } = profile;
  const occasion = current[0] ? occasionOf(current[0]) : { at: dossier.firstSeenAt };
  ledger.set('found', ledger.table.starts[method], `Found by this method: ${METHODS[method].label}.`, occasion);
  checkSignals(ledger, profile);
  checkWording(ledger, profile);
  checkLinks(ledger, profile);
  checkCompanyPage(ledger, profile);
  checkAgreement(ledger, profile);
}
