import type { Features } from '../../discovery/classify/model';
import type { Chosen } from './choose';
import { headsSectionsOf, isCoveredBy, liesIn } from './rivals';
import { LIST_MODEL, type ScoredList } from './score';

/** A candidate list, and what became of it. */
export interface JudgedList {
  scored: ScoredList;
  /** Why it gave no company. Absent for a list that did. */
  rejection: string | undefined;
  /** How it compares with the best list, where it was weighed as a further one. */
  comparison: Features | undefined;
}

const MAX_NOTES = 3;
const NAMES_SHOWN = 2;

/** The features that speak against a list, in words. */
const OBJECTIONS: Record<string, string> = {
  people: 'its rows are people',
  givenNames: 'its rows are people',
  phrases: 'its rows are headlines or captions',
  offers: 'its rows are offers',
  firmsOwn: "its rows bear the firm's own name",
  otherSection: 'the page is about something else',
  portfolioElsewhere: 'nothing calls it the portfolio, which has a page of its own',
  articles: 'its rows are articles',
  sentenceCase: 'its rows are headlines or captions',
  ownVoice: 'its rows speak of the firm',
  buildings: 'its rows are buildings',
  investors: 'its rows are investors',
  funds: 'its rows are funds',
  tags: 'its rows are sectors, places or labels',
  severalInCard: 'its cards hold several companies each',
  unnamed: 'its rows have no names',
  tooFew: 'it is too short',
  headedOther: 'its heading speaks of something else',
  markedOther: 'its markup speaks of something else',
  markedNavigation: 'it is marked as a menu',
  navigation: 'it is a menu or a footer',
};

/** The feature that costs the list most, where one costs a whole unit of log odds. */
function objectionTo({ features, list }: ScoredList): string | undefined {
  const costOf = (name: string): number => -(features[name] ?? 0) * (LIST_MODEL.weights[name] ?? 0);
  const worst = Object.keys(OBJECTIONS).reduce((a, b) => (costOf(b) > costOf(a) ? b : a));
  if (costOf(worst) < 1) return undefined;
  return worst === 'headedOther' ? `its heading speaks of ${list.headed}` : OBJECTIONS[worst];
}

function rejectionOf(scored: ScoredList, used: ScoredList[]): string {
  const { list, score } = scored;
  if (used.some((other) => liesIn(list, other.list))) return "it is a part of a chosen list's cards";
  if (used.some((other) => isCoveredBy(list, other.list))) return 'a chosen list reads the same cards better';
  if (used.some((other) => headsSectionsOf(list, other.list))) return "its rows head a chosen list's sections";
  const objection = objectionTo(scored);
  if (objection) return objection;
  if (score < 0) return 'too little says that its rows are portfolio companies';
  return used.length > 0 ? 'it is unlike the chosen list and shares no company with it' : 'its rows name no company';
}

/** The lists that gave companies first, then the others from the best down. */
export function judgeLists(lists: ScoredList[], used: ScoredList[], weighed: Chosen[]): JudgedList[] {
  const rejected = lists.filter(({ list }) => !used.some((other) => other.list === list));
  return [...used, ...rejected.sort((a, b) => b.score - a.score)].map((scored) => ({
    scored,
    rejection: used.includes(scored) ? undefined : rejectionOf(scored, used),
    comparison: weighed.find((chosen) => chosen.scored.list === scored.list)?.comparison,
  }));
}

/** For the trace: why the best of the rejected lists lost. */
export function rejectionNotes(judged: JudgedList[]): string[] {
  if (judged.length === 0) return ['No list on the page has the pictures, links or headings of a portfolio.'];
  return judged
    .filter(({ rejection, scored }) => rejection && scored.companies > 0)
    .slice(0, MAX_NOTES)
    .map(({ rejection, scored: { list } }) => {
      const names = list.sample().names.rows.flatMap((name) => name?.name ?? []);
      return `Passed over a list of ${list.size} (${names.slice(0, NAMES_SHOWN).join(', ')}): ${rejection}.`;
    });
}
