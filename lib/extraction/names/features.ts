import { type Features, logOdds, type Model } from '../../discovery/classify/model';
import { isHeading } from '../../page/outline';
import { attributeOf, closest, type PageNode } from '../../page/tree';
import { decodeAddress } from '../../text/addresses';
import { mapDefined, shareOf } from '../../text/grouping';
import { memoize } from '../../text/memoize';
import { keySimilarity } from '../../text/names';
import { squash } from '../../text/normalise';
import { isOnlyIndustry } from '../fields/industries';
import { hasGivenName } from '../fields/people';
import { factsInRound } from '../fields/prose';
import { readTag } from '../fields/read-topic';
import { mapInSteps, type Steps } from '../steps';
import weights from './name.weights.json';
import { cellCount, isLink, type NameCandidate, type NameSource, sampleForNaming } from './sources';
import { isSentence } from './tidy';

/** Which of a row's texts is the name. It is a plain sum, so that a source's part is worked out once for all its rows. */
export const NAME_MODEL: Model = weights;

/** One name that a row could have. */
export interface NameOption {
  key: string;
  /** The sources that give it: the best of each kind, and the best spelling first. */
  candidates: [NameCandidate, ...NameCandidate[]];
  /** By candidate. */
  profiles: Profile[];
  /** What the row says of it, besides the features of the profiles. */
  features: Features;
}

/** What is known of a source from all of its rows. */
interface Profile {
  features: Features;
  /** What those add to the log odds. */
  weight: number;
  /** From 0 to 1: how far its label, markup or the other sources vouch for it. */
  standing: number;
}

const EVEN = 0.5;
const SHORT_PAGE = 12;
const PRINTED_DOMAIN = /^(?:www\.)?([\w-]+)(?:\.[a-z]{2,}){1,2}$/i;

/** The names of the features that each kind of source has of its own. */
const featureNamesOf = memoize((kind) => ({
  UnlikeLinks: `${kind}UnlikeLinks`,
  Shorter: `${kind}Shorter`,
  Longer: `${kind}Longer`,
  Differs: `${kind}Differs`,
  Leads: `${kind}Leads`,
  LeadsElsewhere: `${kind}LeadsElsewhere`,
}));

const isLatin = (key: string): boolean => /[a-z]/.test(key);
const standsOut = (node: PageNode): boolean => isHeading(node) || ['strong', 'b', 'dt', 'th'].includes(node.tag);
const statesField = (name: string): boolean => readTag(name).length > 0 || factsInRound(name).length > 0;

/** Site builders fill an empty `alt` with the file's name, which is then no second source. */
const isFileName = ({ cell: { node, text } }: NameCandidate): boolean =>
  node !== undefined &&
  /^\p{Ll}|[-_]|\d$/u.test(text) &&
  squash(decodeAddress(attributeOf(node, 'src'))).includes(squash(text));

/** From 0 to 1: how far the other sources that pass `counts` bear a source out. Even where too few can be compared. */
function agreement(sample: NameCandidate[], byRow: NameCandidate[][], counts: (other: NameSource) => boolean): number {
  let [compared, sum] = [0, 0];
  for (const { key, cell, source, row } of sample) {
    let best = -1;
    for (const other of byRow[row] ?? []) {
      const isIndependent =
        other.source.kind !== source.kind &&
        other.cell !== cell &&
        !(cell.node?.tag === 'img' && other.cell.node === cell.node);
      if (best === 1 || !isIndependent || !counts(other.source)) continue;
      // A name in another script cannot be compared with an address.
      if (key === other.key || isLatin(key) === isLatin(other.key) || /^\d/.test(key))
        best = Math.max(best, keySimilarity(key, other.key));
    }
    if (best < 0) continue;
    compared++;
    sum += best;
  }
  return compared > sample.length * EVEN ? sum / compared : EVEN;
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
    tags: share(statesField),
    people: share(hasGivenName),
    industries: share(isOnlyIndustry),
    domains: share((name) => PRINTED_DOMAIN.test(name)),
  };
}

const hasOnlyDomainsBeside = (headings: NameCandidate[], byRow: NameCandidate[][]): boolean =>
  headings.every(
    ({ cell, row }) =>
      closest(cell.node, isHeading) && byRow[row]?.every(({ source }) => ['text', 'domain'].includes(source.kind)),
  );

function profileOf(source: NameSource, byRow: NameCandidate[][], isFirstText: boolean): Profile {
  const { kind, candidates, count } = source;
  const sample = sampleForNaming(candidates.filter((candidate) => candidate !== undefined));
  // One or two rows, as on a list's last page, cannot show that a source disagrees as a rule. Nor can a few more where
  // only websites speak against the headings: companies are renamed, and keep their domains.
  const isUnproved = byRow.length <= 2 || (byRow.length <= SHORT_PAGE && hasOnlyDomainsBeside(sample, byRow));
  const agreed = (counts: (other: NameSource) => boolean): number =>
    Math.max(agreement(sample, byRow, counts), isUnproved ? EVEN : 0);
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
  return { features, weight: logOdds(NAME_MODEL, features) - NAME_MODEL.bias, standing };
}

/** What a name says of itself, and how it stands to the row's other names. */
function addRowFeatures(option: NameOption, rivals: NameOption[]): void {
  const { key, candidates, features } = option;
  const [{ name, source }] = candidates;
  const raise = (feature: string, value: number | boolean): void => {
    if (value) features[feature] = Math.max(features[feature] ?? 0, Number(value));
  };
  const label = source.kind === 'text' && name.includes('.') ? PRINTED_DOMAIN.exec(name)?.[1] : undefined;
  raise('agreed', candidates.length > 1);
  raise('printedDomain', label !== undefined && name === name.toLowerCase());
  raise('wordy', name.includes(' ') && Math.log(name.split(' ').length));
  raise('sentence', isSentence(name));
  raise('number', /^\d+$/.test(key));
  raise('tag', !isLink(source.kind) && statesField(name));
  raise('person', hasGivenName(name));
  if (rivals.length === 1) return;
  const own = featureNamesOf(source.kind);
  const links = rivals.filter((rival) => rival.candidates.some((other) => isLink(other.source.kind)));
  raise(own.UnlikeLinks, links.length > 0 && isLatin(key) && links.every((link) => keySimilarity(key, link.key) === 0));
  for (const rival of rivals) {
    if (rival === option) continue;
    const isAlike = keySimilarity(key, rival.key) > EVEN;
    const isAgreed = rival.candidates.length > 1;
    raise('rivalAgreed', isAgreed && !isAlike);
    raise('longerThanAgreed', isAgreed && isAlike && key.length > rival.key.length);
    rival.candidates.forEach(({ source: other, name: spelling }, index) => {
      if (other.kind !== source.kind) raise(key.length < rival.key.length ? own.Shorter : own.Longer, isAlike);
      if (label && !isLink(other.kind))
        raise(other.kind === 'caption' ? 'domainOfLogo' : 'domainOfOther', rival.key === squash(label));
      if (other.kind === source.kind || isLink(other.kind) || other.kind === 'file') return;
      // A printed domain is no better a name than the link itself.
      if (spelling.includes('.') && PRINTED_DOMAIN.test(spelling) && !/^\p{Lu}/u.test(spelling)) return;
      raise(featureNamesOf(other.kind).Differs, rival.profiles[index]?.standing ?? 0);
    });
  }
}

/** All that an option is judged by. */
export const featuresOf = ({ profiles, features }: NameOption): Features =>
  Object.assign({}, ...profiles.map((profile) => profile.features), features);

/** The option with the best log odds. */
export function likeliest(options: NameOption[]): { option: NameOption; odds: number } | undefined {
  let best: { option: NameOption; odds: number } | undefined;
  for (const option of options) {
    let odds = logOdds(NAME_MODEL, option.features);
    for (const profile of option.profiles) odds += profile.weight;
    if (!best || odds > best.odds) best = { option, odds };
  }
  return best;
}

/** A list keeps its names in one place, so a text or caption that names the other rows is likely to name this one. */
function addWinRateFeatures(rows: NameOption[][]): void {
  const tallies = new Map<NameSource, { won: number; offered: number }>();
  for (const options of sampleForNaming(rows)) {
    const best = likeliest(options);
    for (const option of options) {
      for (const { source } of option.candidates) {
        const tally = tallies.get(source) ?? { won: 0, offered: 0 };
        tallies.set(source, tally);
        tally.offered++;
        if (option === best?.option && best.odds > 0) tally.won++;
      }
    }
  }
  const winRates = new Map([...tallies].map(([source, { won, offered }]) => [source, (won / (offered + 1)) ** 2]));
  for (const kind of ['text', 'caption'] as const) {
    const winRateOf = ({ candidates }: NameOption): number => {
      const source = candidates.find((candidate) => candidate.source.kind === kind)?.source;
      return (source && winRates.get(source)) ?? 0;
    };
    const { Leads, LeadsElsewhere } = featureNamesOf(kind);
    for (const options of rows) {
      const most = options.reduce((best, option) => Math.max(best, winRateOf(option)), 0);
      if (most > 0)
        for (const option of options) option.features[winRateOf(option) === most ? Leads : LeadsElsewhere] = most;
    }
  }
}

/** By row, the names that its sources offer, each with the features by which it is judged. */
export function* nameOptions(sources: NameSource[], size: number): Steps<NameOption[][]> {
  const inRow = (some: NameSource[], row: number): NameCandidate[] =>
    mapDefined(some, ({ candidates }) => candidates[row]);
  const byRow = Array.from({ length: size }, (_, row) => inRow(sources, row));
  const firstText = sources.find(({ kind, count }) => kind === 'text' && count > size * EVEN);
  const profiles = new Map(sources.map((source) => [source, profileOf(source, byRow, source === firstText)]));
  const weightOf = (source: NameSource): number => profiles.get(source)?.weight ?? 0;
  const ranked = sources.toSorted((a, b) => a.rank - b.rank || weightOf(b) - weightOf(a));
  const rows = yield* mapInSteps(byRow, (_, row) => {
    const offered = inRow(ranked, row);
    const options: NameOption[] = [];
    for (const candidate of offered) {
      const { key, source, cell } = candidate;
      const profile = profiles.get(source) as Profile;
      const option = options.find((each) => each.key === key);
      const repeats = (other: NameCandidate): boolean =>
        other.key === key && (other.source.kind === source.kind || other.cell === cell);
      if (!option) options.push({ key, candidates: [candidate], profiles: [profile], features: {} });
      else if (offered.find(repeats) === candidate) {
        option.candidates.push(candidate);
        option.profiles.push(profile);
      }
    }
    for (const option of options) addRowFeatures(option, options);
    return options;
  });
  addWinRateFeatures(rows);
  return rows;
}
