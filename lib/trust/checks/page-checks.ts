import { FIELDS, type Field } from '../../model/fields';
import type { Signal, SignalName } from '../../model/finding';
import { METHODS } from '../../model/methods';
import type { Sighting } from '../../model/sighting';
import { domainMatch, nameKey } from '../../text/names';
import { squash } from '../../text/normalise';
import { isCompanyPage } from '../history/observations';
import { pageValue, type ResolvedRecord } from '../resolve';
import { agree } from './agreement';
import { type CheckLog, originOf } from './log';

const WENT_PUBLIC = /\b(?:ipo|public|listed|nasdaq|nyse)/i;
const SOLD = /exit|reali[sz]ed|former|sold|acquired/i;

/** Whether the name is all of its quote, or else all of the domain or of the last part of its page's address. */
function isSpelledOut({ values: { name }, mark: { site = '', page = '' } }: Sighting): boolean {
  const spellings = [name?.receipt.quote ?? '', site, site.split('.')[0] ?? '', page.split('/').at(-1) ?? ''].map(
    squash,
  );
  return spellings.includes(squash(name?.value ?? '')) || spellings.includes(nameKey(name?.value ?? ''));
}

/** What the quoted words say of how far their values had to be inferred. */
function checkWording(log: CheckLog, { fieldSightings, corrections, values, current }: ResolvedRecord): void {
  const [namer] = fieldSightings.name ?? [];
  // It takes back what agreeing name sources gave. A name without them has been marked down already.
  const hasBackedName = namer?.signals.some(({ name }) => name === 'witnesses-agree');
  if (namer && hasBackedName && !corrections.name && !fieldSightings.name?.some(isSpelledOut)) {
    log.move(
      'name-cut-out',
      'The name was cut out of a longer text, and no link spells exactly that.',
      originOf(namer),
    );
  }
  const [exit] = values.status === 'exited' && !corrections.status ? (fieldSightings.status ?? []) : [];
  const quote = exit?.values.status?.receipt.quote ?? '';
  if (exit && WENT_PUBLIC.test(quote) && !SOLD.test(quote)) {
    log.move(
      'exit-by-listing',
      'The page says that it went public, and the investor may still hold it.',
      originOf(exit),
    );
  }
  const [only] = current;
  const { name, detailUrl, listedUnder, status, ...facts } = values;
  if (only && current.length === 1 && detailUrl && Object.keys(facts).length === 0) {
    log.move('link-only', 'The row is only a name and a link, as a menu entry would be.', originOf(only));
  }
}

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
function bearsOn(
  { name, field }: Signal,
  sighting: Sighting,
  { fieldSightings, corrections }: ResolvedRecord,
): boolean {
  const doubted = name === 'website-unlike-name' ? 'website' : field;
  const fields = (doubted && doubted in FIELDS ? [doubted] : Object.keys(fieldSightings)) as Field[];
  return fields.some((each) => fieldSightings[each]?.[0] === sighting && !corrections[each]);
}

function checkSignals(log: CheckLog, record: ResolvedRecord): void {
  const speakers = { name: record.fieldSightings.name?.[0], list: record.current[0] };
  const counted = new Set<SignalName>();
  for (const sighting of record.current) {
    for (const signal of sighting.signals) {
      const [scope, sentence] = SIGNAL_CHECKS[signal.name];
      const counts = scope === 'value' ? bearsOn(signal, sighting, record) : speakers[scope] === sighting;
      if (!counts || counted.has(signal.name)) continue;
      counted.add(signal.name);
      log.move(signal.name, `${sentence}${signal.detail ? ` (${signal.detail})` : ''}.`, originOf(sighting));
    }
  }
}

function checkLinks(log: CheckLog, record: ResolvedRecord): void {
  const { stored, values, site, current, fieldSightings, corrections } = record;
  const linker = fieldSightings.website?.[0];
  if (linker && site && !corrections.website && domainMatch(values.name ?? '', site) === 'spells') {
    log.move('site-bears-name', `The website, ${site}, bears the company’s name.`, originOf(linker));
  }
  const sharer = current.find(({ mark }) => mark.site && stored.neighbours?.sharedSites.includes(mark.site));
  if (sharer && !site) {
    log.move(
      'link-shared',
      `Other companies link to ${sharer.mark.site} too, so it is not this one’s domain.`,
      originOf(sharer),
    );
  }
  for (const [field, role] of [
    ['detailUrl', 'company-page'],
    ['website', 'company-site'],
  ] as const) {
    const dead = stored.deadLinks?.findLast(({ url }) => url === values[field]);
    if (!dead || current.some((sighting) => sighting.role === role && sighting.lastObservedAt > dead.at)) continue;
    log.move('link-dead', `The link to ${dead.url} leads to no page.`, { at: dead.at });
  }
}

function checkCompanyPage(log: CheckLog, record: ResolvedRecord): void {
  const [listing] = record.current;
  const page = record.current.find(isCompanyPage);
  if (listing?.role !== 'listing' || !page) return;
  const { name, site } = page.mark;
  if (agree('name', listing.mark.name, name) || (site && site === listing.mark.site)) {
    log.move('page-agrees', 'The investor’s page about the company agrees with the listing.', originOf(page));
  } else if (record.fieldSightings.name?.[0] !== page && !record.corrections.name) {
    log.move('page-differs', `The investor’s page about the company calls it “${name}”.`, originOf(page));
  }
}

function checkAgreement(log: CheckLog, record: ResolvedRecord): void {
  for (const field of EXACT) {
    const [first, ...others] = record.corrections[field] ? [] : (record.fieldSightings[field] ?? []);
    const value = pageValue(record, field) ?? '';
    const differs = (other: Sighting) =>
      !agree(field, value, other.values[field]?.value ?? '') && !(field === 'status' && other.role === first?.role);
    const dissenter = others.find(differs);
    if (!dissenter) continue;
    const sentence = `The investor gives the ${labelOf(field)} both as ${value} and as ${dissenter.values[field]?.value}.`;
    log.move('sources-differ', sentence, originOf(dissenter));
  }
}

/** The start, and all that the investor's own pages say for and against the record. */
export function checkPages(log: CheckLog, record: ResolvedRecord): void {
  const { method, current, stored } = record;
  const origin = current[0] ? originOf(current[0]) : { at: stored.firstSeenAt };
  log.set('found', log.table.starts[method], `Found by this method: ${METHODS[method].label}.`, origin);
  checkSignals(log, record);
  checkWording(log, record);
  checkLinks(log, record);
  checkCompanyPage(log, record);
  checkAgreement(log, record);
}
