import { type Features, logOdds, type Model, probability } from '../../discovery/classify/model';
import { attributeOf, closest, type Page, type PageNode, receiptAt, textOf } from '../../page/tree';
import { decodeAddress, resolveLink } from '../../text/addresses';
import { groupBy } from '../../text/grouping';
import { isThirdPartyHost, sameSite, siteLabel } from '../../text/hosts';
import { keySimilarity, nameKey } from '../../text/names';
import { latinLength, squash } from '../../text/normalise';
import { isOnlyIndustry } from '../fields/industries';
import { fieldByWords } from '../fields/kinds';
import { hasGivenName, isPeople } from '../fields/people';
import { topicOfLabel } from '../fields/topics';
import { subjectOfHeading } from '../lists/subjects';
import { type InvestorKeys, namesInvestor } from '../names/investor';
import type { RowName } from '../names/name-rows';
import type { NameSourceKind } from '../names/sources';
import { isSentence } from '../names/tidy';
import weights from './company-name.weights.json';
import {
  isLeaderTitle,
  isNavOrFooter,
  lineElementsOf,
  MAX_LINE,
  MAX_SPELLINGS,
  SPELLING_PLACES,
  type Spelling,
  type SpellingPlace,
  spellingsOn,
} from './name-spellings';

/** Which of a company page's texts is the name. */
export const COMPANY_NAME_MODEL: Model = weights;

export interface CompanyNameOption {
  key: string;
  /** The best first. */
  spellings: Spelling[];
  features: Features;
}

export interface CompanyName extends RowName {
  /** The heading under which the page tells of the company. */
  title: PageNode | undefined;
}

/** A doubtful name that goes to review serves the user better than none. */
const LEAST_CHANCE = 0.04;
const ALIKE = 0.5;

const isProse = (node: PageNode): boolean => latinLength(textOf(node)) > MAX_LINE;
const nameSourceAt = (place: SpellingPlace): NameSourceKind =>
  place === 'caption' ? place : place === 'subject' || place === 'mention' ? 'description' : 'text';

function linkedSites(page: Page): string[] {
  const labels = page.anchors.flatMap((anchor) => {
    const url = attributeOf(anchor, 'href').includes('//') ? resolveLink(page, attributeOf(anchor, 'href')) : undefined;
    const isOutward =
      url && !sameSite(url, page.url) && !isThirdPartyHost(url.hostname) && !closest(anchor, isNavOrFooter);
    return isOutward ? squash(siteLabel(url.hostname)) : [];
  });
  return [...new Set(labels)].slice(0, MAX_SPELLINGS);
}

/** The names that a company page offers, each with the features by which it is judged. */
export function companyNameOptions(page: Page, investor: InvestorKeys, expected = ''): CompanyNameOption[] {
  const slugs = decodeAddress(page.url.pathname)
    .replace(/\.\w+$/, '')
    .split('/')
    .flatMap((slug) => squash(slug) || []);
  const sites = linkedSites(page);
  const lines = lineElementsOf(page);
  const all = spellingsOn(page, lines, [...sites, ...slugs.slice(-1), ...(expected ? [squash(expected)] : [])]);
  const spellings = all.filter(({ name }) => !namesInvestor(investor, name));
  const paragraph = lines.find(isProse);
  const opening = paragraph ? squash(textOf(paragraph)) : '';
  const firstHeading = spellings.find(({ place }) => place === 'h1' || place === 'heading');
  const likeness = (keys: string[], key: string): number =>
    Math.max(0, ...keys.map((other) => keySimilarity(other, key))) ** 2;
  const isFounders = spellings.some(({ place }) => place === 'employer' || place === 'afterPerson');

  return [...groupBy(spellings, ({ name }) => [nameKey(name)])].map(([key, own]) => {
    const ranked = own.toSorted((a, b) => SPELLING_PLACES.indexOf(a.place) - SPELLING_PLACES.indexOf(b.place));
    const name = ranked[0]?.name ?? '';
    const next = lines[lines.indexOf(ranked[0]?.node as PageNode) + 1];
    const isIntroduced =
      next &&
      (isLeaderTitle(textOf(next)) || spellings.some(({ node, place }) => node === next && place === 'afterPerson'));
    // A company may be named like a person, and then its site is too.
    const isPerson = isPeople(name) && !sites.includes(key) && (hasGivenName(name) || (isFounders && isIntroduced));
    const features: Features = {
      ...Object.fromEntries(own.map(({ place }) => [place, 1])),
      firstHeading: Number(own.includes(firstHeading as Spelling)),
      headsProse: Number(next !== undefined && isProse(next) && squash(textOf(next)).includes(key)),
      headsFacts: Number(next !== undefined && topicOfLabel(textOf(next).split(/[:：]/)[0] ?? '') !== undefined),
      titleOnly: Number(own.every(({ place }) => place === 'title')),
      slug: likeness(slugs, key),
      domain: likeness(sites, key),
      expected: likeness([nameKey(expected)], key),
      inFirstParagraph: Number(opening.includes(key)),
      person: Number(Boolean(isPerson)),
      sentence: Number(isSentence(name)),
      wordy: Math.log(name.split(' ').length),
      tag: Number(fieldByWords(name) !== undefined || isOnlyIndustry(name) || subjectOfHeading(name) !== undefined),
      late: Math.min(...own.map(({ node }) => node.id)) / page.nodes.length,
    };
    return { key, spellings: ranked, features };
  });
}

/** The name that a company page's headings, title, prose, address and outward links bear out best. */
export function companyNameOf(page: Page, investor: InvestorKeys, expected = ''): CompanyName | undefined {
  const [best] = companyNameOptions(page, investor, expected)
    .map((option) => ({ ...option, chance: probability(logOdds(COMPANY_NAME_MODEL, option.features)) }))
    .sort((a, b) => b.chance - a.chance);
  const [first] = best?.spellings ?? [];
  if (!best || !first || best.chance < LEAST_CHANCE) return undefined;
  const { key, spellings, features, chance } = best;
  // Headings are often set in capitals.
  const { name, node, place } =
    spellings.find((each) => each.name !== each.name.toUpperCase() && each.place !== 'caption') ?? first;
  const attribute = place === 'caption' ? 'alt' : undefined;
  const text = attribute ? attributeOf(node, attribute) : name;
  const from = nameSourceAt(place);
  const links = (['slug', 'domain'] as const).filter((kind) => (features[kind] ?? 0) > ALIKE ** 2);
  const others = spellings.filter((each) => each.place !== 'mention').map((each) => nameSourceAt(each.place));
  const backedBy = [...new Set([...links, ...others])].filter((kind) => kind !== from);
  const [topmost] = spellings.flatMap((each) => (each.place === 'title' ? [] : each.node)).sort((a, b) => a.id - b.id);
  return {
    name,
    key,
    cell: { kind: 'text', place: 'name', text, node, receipt: receiptAt(node, text, attribute) },
    from,
    backedBy,
    chance,
    features,
    title: first.place === 'h1' ? first.node : (topmost ?? page.nodes.find(({ tag }) => tag === 'h1')),
  };
}
