import type { Features } from '../../discovery/classify/model';
import { ownTextLength } from '../../page/tree';
import { mapDefined, shareOf } from '../../text/grouping';
import { FIRM_WORDS } from '../../vocabulary/investors';
import { BUILDINGS, OFFER_WORDS, OWN_VOICE } from '../../vocabulary/rows';
import { wordsOf } from '../../vocabulary/words';
import type { Card } from '../columns/card';
import { bareStatus, isFund } from '../fields/deal';
import type { PageContext } from '../page-context';
import { isPortfolioSection } from './headings';
import type { List } from './list';
import {
  bearsFirmsName,
  hasPersonsName,
  holdsSeveral,
  isArticleRow,
  isPersonRow,
  isPhrase,
  isTagRow,
  openingWords,
  ownPages,
  type SampleRow,
} from './sample-rows';

/** Past this many companies, more say no more. */
export const LONG_LIST = 128;
const MIN_DESCRIPTION = 30;

export const sizeFeatures = (companies: number): Features => ({
  doublings: Math.log2(Math.min(Math.max(companies, 1), LONG_LIST)),
  tooFew: Number(companies < 3),
});

/** What a sample of a list's rows shows. Each feature is the share of the rows that have it. */
export function rowFeatures(rows: SampleRow[], { investor }: PageContext): Features {
  const share = (test: (row: SampleRow) => boolean): number => shareOf(rows, test);
  const hasPicture = ({ cells }: SampleRow): boolean =>
    cells.some((cell) => cell.kind === 'file' || cell.node?.tag === 'img');
  const linksTo = (row: SampleRow): string | undefined =>
    row.ownSites.size > 0 ? 'site' : row.companyPages.size > 0 ? 'company' : ownPages(row)[0] && 'page';
  const unlinked = (test: (row: SampleRow) => boolean): number => share((row) => linksTo(row) !== 'site' && test(row));
  return {
    ownSite: share((row) => linksTo(row) === 'site'),
    companyPage: share((row) => linksTo(row) === 'company'),
    otherPage: share((row) => linksTo(row) === 'page'),
    namedPage: share((row) => linksTo(row) === 'page' && row.printed && row.isBacked && !isPhrase(row)),
    picture: share(hasPicture),
    logo: share((row) => row.cells.some((cell) => cell.kind !== 'text' && /logo/i.test(cell.text))),
    nameBacked: share((row) => row.isBacked),
    described: share(
      (row) => row.printed && row.cells.some((cell) => cell.kind === 'text' && cell.text.length > MIN_DESCRIPTION),
    ),
    dealFacts: share((row) => row.statesDeal),
    holdingFacts: share((row) => row.labelsHolding),
    people: share(isPersonRow),
    givenNames: share(hasPersonsName),
    articles: share(isArticleRow),
    funds: share((row) => isFund(row.name ?? '')),
    firmsOwn: share((row) => bearsFirmsName(row, investor)),
    // A few companies are named like a sector or a town, so only many such rows count.
    tags: share(isTagRow) ** 2,
    phrases: share(isPhrase),
    sentenceCase: unlinked(({ name = '', printed }) => printed && / \p{Ll}{4,}$/u.test(name)),
    ownVoice: unlinked((row) => OWN_VOICE.test(openingWords(row))),
    icons: unlinked(({ cells }) => cells.some(({ kind, text }) => kind === 'file' && /icon/i.test(text))),
    buildings: unlinked((row) => BUILDINGS.test(wordsOf(row.name ?? ''))) ** 2,
    investors: share(({ name = '' }) => FIRM_WORDS.test(wordsOf(name))) ** 2,
    deepLinks: share(
      ({ links, isBacked }) =>
        !isBacked && links.some(({ target, url }) => target !== 'own' && /.\/./.test(url.pathname)),
    ),
    offers: share((row) => OFFER_WORDS.test(openingWords(row))) ** 2,
    severalInCard: share(holdsSeveral),
    unnamed: share((row) => row.name === undefined),
  };
}

/** Whether the cards are links or words in running text. */
function liesInSentence([card]: Card[]): boolean {
  const host = card?.run ? undefined : card?.node.parent;
  return host !== undefined && ownTextLength(host) > Math.min(host.textLength / 2, 2 * MIN_DESCRIPTION);
}

/** What the headings, the markup and the page around a list say of it. */
export function contextFeatures({ key, headed, marked, candidate }: List, context: PageContext): Features {
  const { topic, request, isAboutOthers, linksToPortfolio } = context;
  const isPortfolioPage = topic === 'portfolio' || request.force === true;
  const isHeaded = headed === 'portfolio' && candidate?.headedDirectly;
  const inSection = isPortfolioSection(candidate?.sections[0]);
  const isUnclaimed = !(isPortfolioPage || isHeaded || inSection || marked === 'portfolio');
  const wasChosen = request.like?.includes(key) || request.choice?.some((list) => list.key === key);
  const features = {
    portfolioPage: isPortfolioPage,
    homePage: !isPortfolioPage && topic === 'home',
    companysPage: !isPortfolioPage && topic === 'company',
    otherSection: !isPortfolioPage && isAboutOthers,
    headedPortfolio: isHeaded,
    headedStatus: bareStatus(candidate?.sections[0]?.text ?? ''),
    underPortfolio: headed === 'portfolio' && !isHeaded,
    portfolioSection: !isPortfolioPage && inSection,
    headedOther: headed && headed !== 'portfolio',
    markedPortfolio: marked === 'portfolio',
    markedOther: marked && marked !== 'portfolio' && marked !== 'navigation',
    navigation: candidate?.inBoilerplate,
    markedNavigation: marked === 'navigation' && !candidate?.inBoilerplate,
    inSentence: candidate && liesInSentence(candidate.cards),
    unclaimed: isUnclaimed,
    // What looks like a company's address may be a sector's.
    portfolioElsewhere: isUnclaimed && topic !== 'company' && linksToPortfolio(),
    embedded: !candidate,
    forced: request.force,
    chosenBefore: wasChosen && (headed ?? 'portfolio') === 'portfolio',
  };
  return Object.fromEntries(mapDefined(Object.entries(features), ([name, holds]) => (holds ? [name, 1] : undefined)));
}
