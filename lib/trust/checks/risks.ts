import { type Features, logOdds, type Model, probability } from '../../discovery/classify/model';
import type { Field } from '../../model/fields';
import type { SignalName } from '../../model/finding';
import type { Method } from '../../model/methods';
import type { Sighting } from '../../model/sighting';
import { memoize } from '../../text/memoize';
import { domainMatch, nameKey } from '../../text/names';
import { squash } from '../../text/normalise';
import { LISTING_WORDS } from '../../vocabulary/deals';
import { wordsOf } from '../../vocabulary/words';
import { companyChanceOf } from '../history/observations';
import weights from './confidence.weights.json';

/** What can be wrong with a record: that the company does not belong there, or the value of a field. */
export type Part = 'company' | Field;

/** Gives the log odds that a part is right. A record is green from the chance `green` that all its parts are. */
export const CONFIDENCE: Model & { green: number } = weights;

/** The most log odds, for or against, that a judgement of the extractor counts with. */
const SUREST = 6;

export const logOddsOf = (chance: number): number => Math.log(chance / (1 - chance));
const clampedOddsOf = (chance: number): number => Math.max(-SUREST, Math.min(SUREST, logOddsOf(chance)));

export const riskOf = (features: Features): number => probability(-logOdds(CONFIDENCE, features));

/** The least risk of a part that the extractor doubts, whatever the fit says: the labels that it learns from miss much junk. */
export const leastRiskAt = (chance = 1): number => (1 - chance) ** 2;

const has = ({ signals }: Sighting, signal: SignalName, field?: Field): number =>
  Number(signals.some((each) => each.name === signal && each.field === field));

/** All that is known of a company before its page is looked at. */
export const methodFeatures = (method: Method): Features => ({ 'company: unjudged': 1, [`company: ${method}`]: 1 });

/** None of these depends on which facts the row has, so that a further field cannot raise it. */
export function companyFeatures(sighting: Sighting, hasLink: boolean): Features {
  const chance = companyChanceOf(sighting);
  const isListing = sighting.role === 'listing';
  return {
    ...(chance === undefined
      ? methodFeatures(sighting.method)
      : { company: 1, 'company: odds': clampedOddsOf(chance), 'company: on its own page': Number(!isListing) }),
    'company: list unjudged': Number(isListing && chance !== undefined && sighting.chances?.list === undefined),
    'company: no link': Number(!hasLink),
    'company: two tiers agree': has(sighting, 'tiers-agree'),
  };
}

/** Whether the name is all of its quote, or else all of the domain or of the last part of its page's address. */
function isSpelledOut({ values: { name }, mark: { site = '', page = '' } }: Sighting): boolean {
  if (name && name.value === name.receipt.quote) return true;
  const spellings = [name?.receipt.quote ?? '', site, site.split('.')[0] ?? '', page.split('/').at(-1) ?? ''].map(
    squash,
  );
  return spellings.includes(squash(name?.value ?? '')) || spellings.includes(nameKey(name?.value ?? ''));
}

/** The ways in which a value falls short of being stated outright, each with the reason that a history gives. */
export const WEAKNESSES = {
  'name: guessed': 'the page never spells it, so it comes from a link or a file name',
  'name: cut out': 'it was cut out of a longer text',
  'website: unlike the name': 'it does not resemble the name, so it may be an acquirer’s or a former one',
  'status: gone public': 'the page says that the company went public, and the investor may still hold it',
  'value: from prose': 'it was inferred from a sentence',
};

function weaknessesOf(field: Field, sighting: Sighting): Features<keyof typeof WEAKNESSES> {
  const { values, mark } = sighting;
  if (field === 'name')
    return { 'name: guessed': has(sighting, 'name-guessed'), 'name: cut out': Number(!isSpelledOut(sighting)) };
  if (field === 'website') return { 'website: unlike the name': Number(!domainMatch(mark.name, mark.site ?? '')) };
  const exit = field === 'status' && values.status?.value === 'exited' ? values.status.receipt.quote : '';
  return {
    'status: gone public': Number(exit !== '' && LISTING_WORDS.test(wordsOf(exit))),
    'value: from prose': has(sighting, 'fact-from-prose', field),
  };
}

/** Made once, since joining a feature's name takes longer than weighing it. */
const featureNames = (kind: string) => ({
  kind,
  odds: `${kind}: odds`,
  unjudged: `${kind}: unjudged`,
  notListed: `${kind}: not from a listing`,
});
const [OF_NAME, OF_VALUE] = [featureNames('name'), featureNames('value')];
const featureOfField = memoize((field) => `value: ${field}`);

/** A value that a model gave has been found in the page, and counts as much as the surest that was read without one. */
export function valueFeatures(field: Field, sighting: Sighting): Features {
  const chance = sighting.chances?.[field];
  const names = field === 'name' ? OF_NAME : OF_VALUE;
  const features: Features = { [names.kind]: 1 };
  if (chance === undefined && sighting.method.startsWith('ai-')) return { ...features, [names.odds]: SUREST };
  if (chance === undefined) features[names.unjudged] = 1;
  else features[names.odds] = clampedOddsOf(chance);
  if (field !== 'name') features[featureOfField(field)] = 1;
  features[names.notListed] = Number(sighting.role !== 'listing');
  return Object.assign(features, weaknessesOf(field, sighting));
}
