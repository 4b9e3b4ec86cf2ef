import { type Features, logOdds, type Model } from '../../discovery/classify/model';
import { isHeading } from '../../page/outline';
import { attributeOf, closest, type PageNode } from '../../page/tree';
import { decodeAddress } from '../../text/addresses';
import { groupBy, shareOf } from '../../text/grouping';
import { keySimilarity } from '../../text/names';
import { squash } from '../../text/normalise';
import { isOnlyIndustry } from '../fields/industries';
import { hasGivenName } from '../fields/people';
import { factsInRound } from '../fields/prose';
import { readTag } from '../fields/read-topic';
import weights from './name.weights.json';
import { cellCount, isLink, type NameCandidate, type NameSource, spreadOf } from './sources';
import { isSentence } from './tidy';

/** Which of a row's texts is the name. */
export const NAME_MODEL: Model = weights;

/** One name that a row could have. */
export interface NameOption {
  key: string;
  /** The sources that give it: the best of each kind, and the best spelling first. */
  candidates: [NameCandidate, ...NameCandidate[]];
  features: Features;
}

/** What is known of a source from all of its rows. */
interface Profile {
  features: Features;
  odds: number;
  /** From 0 to 1: how far its label, markup or the other sources vouch for it. */
  standing: number;
}

const EVEN = 0.5;
const PRINTED_DOMAIN = /^(?:www\.)?([\w-]+)(?:\.[a-z]{2,}){1,2}$/i;

const isLatin = (key: string): boolean => /[a-z]/.test(key);
const standsOut = (node: PageNode): boolean => isHeading(node) || ['strong', 'b', 'dt', 'th'].includes(node.tag);
const isTag = (name: string): boolean => readTag(name).length > 0 || factsInRound(name).length > 0;

/** Site builders fill an empty `alt` with the file's name, which is then no second source. */
const isFileName = ({ cell: { node, text } }: NameCandidate): boolean =>
  node !== undefined &&
  /^\p{Ll}|[-_]|\d$/u.test(text) &&
  squash(decodeAddress(attributeOf(node, 'src'))).includes(squash(text));

/** From 0 to 1: how far the other sources that pass `counts` bear a source out. Even where too few can be compared. */
function agreement(sample: NameCandidate[], byRow: NameCandidate[][], counts: (other: NameSource) => boolean): number {
  const similarities = sample.flatMap(({ key, cell, source, row }) => {
    const others = (byRow[row] ?? []).filter(
      (other) =>
        other.source.kind !== source.kind &&
        other.cell !== cell &&
        !(cell.node?.tag === 'img' && other.cell.node === cell.node) &&
        counts(other.source) &&
        // A name in another script cannot be compared with an address.
        (isLatin(key) === isLatin(other.key) || /^\d/.test(key)),
    );
    return others.length > 0 ? Math.max(...others.map((other) => keySimilarity(key, other.key))) : [];
  });
  const isComparable = similarities.length > sample.length * EVEN;
  return isComparable ? similarities.reduce((sum, each) => sum + each) / similarities.length : EVEN;
}

function textFeatures(source: NameSource, sample: NameCandidate[]): Features {
  const [column] = source.columns;
  const share = (test: (name: string) => boolean): number => shareOf(sample, ({ name }) => test(name));
  return {
    labelled: Number(column.label?.topic === 'name'),
    markedName: Number(column.hint === 'name'),
    markedOther: Number(column.hint !== undefined && column.hint !== 'name'),
    heading: Number(closest(sample[0]?.cell.node, standsOut) !== undefined),
    unreadable: 1 - source.count / cellCount(source),
    sentences: share(isSentence),
    tags: share(isTag),
    people: share(hasGivenName),
    industries: share(isOnlyIndustry),
    domains: share((name) => PRINTED_DOMAIN.test(name)),
  };
}

function profileOf(source: NameSource, byRow: NameCandidate[][], isFirstText: boolean): Profile {
  const { kind, candidates, count } = source;
  const sample = spreadOf(candidates.filter((candidate) => candidate !== undefined));
  // One or two rows, as on a list's last page, cannot show that a source disagrees as a rule.
  const agreed = (counts: (other: NameSource) => boolean): number =>
    Math.max(agreement(sample, byRow, counts), byRow.length <= 2 ? EVEN : 0);
  const backed = agreed(() => true);
  const features: Features = {
    [kind]: 1,
    [`${kind}Backed`]: backed - EVEN,
    [`${kind}Gaps`]: 1 - count / byRow.length,
    [`${kind}Repeats`]: 1 - source.columns[0].variety,
  };
  if (kind === 'text') {
    const textLinked = agreed((other) => isLink(other.kind)) - EVEN;
    Object.assign(features, textFeatures(source, sample), { textLinked, firstText: Number(isFirstText) });
  }
  if (kind === 'caption') features.captionsAreFiles = shareOf(sample, isFileName);
  const unlike = Math.max(
    features.sentences ?? 0,
    features.tags ?? 0,
    features.people ?? 0,
    features.captionsAreFiles ?? 0,
  );
  const standing = features.labelled || backed * (1 - unlike);
  return { features, odds: logOdds({ ...NAME_MODEL, trees: [] }, features), standing };
}

/** What a name says of itself, and how it stands to the row's other names. */
function addRowFeatures(option: NameOption, rivals: NameOption[], profiles: Map<NameSource, Profile>): void {
  const { key, candidates, features } = option;
  const [{ name, source }] = candidates;
  const raise = (feature: string, value: number | boolean): void => {
    if (value) features[feature] = Math.max(features[feature] ?? 0, Number(value));
  };
  const label = source.kind === 'text' ? PRINTED_DOMAIN.exec(name)?.[1] : undefined;
  raise('agreed', candidates.length > 1);
  raise('printedDomain', label !== undefined && name === name.toLowerCase());
  raise('wordy', Math.log(name.split(' ').length));
  raise('sentence', isSentence(name));
  raise('number', /^\d+$/.test(key));
  raise('tag', !isLink(source.kind) && isTag(name));
  const links = rivals.filter((rival) => rival.candidates.some((other) => isLink(other.source.kind)));
  const isUnlike = links.length > 0 && isLatin(key) && links.every((link) => keySimilarity(key, link.key) === 0);
  raise(`${source.kind}UnlikeLinks`, isUnlike);
  raise('person', hasGivenName(name));
  for (const rival of rivals) {
    if (rival === option) continue;
    const isAlike = keySimilarity(key, rival.key) > EVEN;
    const isAgreed = rival.candidates.length > 1;
    raise('rivalAgreed', isAgreed && !isAlike);
    raise('longerThanAgreed', isAgreed && isAlike && key.length > rival.key.length);
    for (const { source: other, name: spelling } of rival.candidates) {
      if (other.kind !== source.kind)
        raise(`${source.kind}${key.length < rival.key.length ? 'Shorter' : 'Longer'}`, isAlike);
      if (label && !isLink(other.kind))
        raise(`domainOf${other.kind === 'caption' ? 'Logo' : 'Other'}`, rival.key === squash(label));
      // A printed domain is no better a name than the link itself.
      if (other.kind === source.kind || (PRINTED_DOMAIN.test(spelling) && !/^\p{Lu}/u.test(spelling))) continue;
      if (other.kind === 'text' || other.kind === 'caption' || other.kind === 'description')
        raise(`${other.kind}Differs`, profiles.get(other)?.standing ?? 0);
    }
  }
}

export const likeliest = (options: NameOption[]): { option: NameOption; odds: number } | undefined =>
  options.map((option) => ({ option, odds: logOdds(NAME_MODEL, option.features) })).sort((a, b) => b.odds - a.odds)[0];

/** A list keeps its names in one place, so a text or caption that names the other rows is likely to name this one. */
function addRecordFeatures(rows: NameOption[][]): void {
  const outcomes = spreadOf(rows).flatMap((options) => {
    const best = likeliest(options);
    return options.flatMap((option) =>
      option.candidates.map(({ source }) => ({ source, won: option === best?.option && best.odds > 0 })),
    );
  });
  const records = new Map<NameSource, number>();
  for (const [source, own] of groupBy(outcomes, ({ source }) => [source]))
    records.set(source, (own.filter(({ won }) => won).length / (own.length + 1)) ** 2);
  for (const options of rows) {
    for (const kind of ['text', 'caption']) {
      const own = options.map(({ candidates }) => {
        const source = candidates.find(({ source }) => source.kind === kind)?.source;
        return (source && records.get(source)) ?? 0;
      });
      const most = Math.max(...own);
      if (most === 0) continue;
      for (const [index, { features }] of options.entries())
        features[`${kind}${own[index] === most ? 'Leads' : 'LeadsElsewhere'}`] = most;
    }
  }
}

/** By row, the names that its sources offer, each with the features by which it is judged. */
export function nameOptions(sources: NameSource[], size: number): NameOption[][] {
  const byRow = Array.from({ length: size }, (_, row) => sources.flatMap((source) => source.candidates[row] ?? []));
  const firstText = sources.find(({ kind, count }) => kind === 'text' && count > size * EVEN);
  const profiles = new Map(sources.map((source) => [source, profileOf(source, byRow, source === firstText)]));
  const oddsOf = (source: NameSource): number => profiles.get(source)?.odds ?? 0;
  const ranked = sources.toSorted((a, b) => a.rank - b.rank || oddsOf(b) - oddsOf(a));
  const rows = byRow.map((_, row) => {
    const offered = ranked.flatMap((source) => source.candidates[row] ?? []);
    const options = [...groupBy(offered, ({ key }) => [key])].map(([key, alike]): NameOption => {
      const candidates = alike.filter(
        ({ source, cell }, index) =>
          index === alike.findIndex((other) => other.source.kind === source.kind || other.cell === cell),
      ) as NameOption['candidates'];
      const features: Features = {};
      for (const { source } of candidates) Object.assign(features, profiles.get(source)?.features);
      return { key, candidates, features };
    });
    for (const option of options) addRowFeatures(option, options, profiles);
    return options;
  });
  addRecordFeatures(rows);
  return rows;
}
