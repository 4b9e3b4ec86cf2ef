import { addressKind } from '../../discovery/classify/address-kind';
import { positionOf } from '../../discovery/pagination/page-number';
import type { Failure, Notice, Run, UnnamedCard } from '../../model/run';
import type { Sign } from '../../model/signs';
import type { Step } from '../../model/step';
import { pageKey } from '../../text/addresses';
import { countOf } from '../../text/counts';
import { groupBy } from '../../text/grouping';
import { sameSite } from '../../text/hosts';
import { SURE_LINK } from '../queue/links';
import { isCompanyStep, isSearch, isSecondLook } from '../queue/queue';
import { isOnFront, listingSteps, portfolioOf, repeatsPage, seriesOf } from './listed';

/** A reason why the list may not be whole. `text` follows a colon, and `lacks` is about how many companies it hides. */
export interface Gap extends Notice {
  lacks?: number;
}

/** What a run knows beyond its steps. */
export interface GapContext {
  /** The keys of the cards that a person has named or passed over. */
  settledCards?: string[];
  /** What the second look found against the first. */
  doubt?: Gap;
}

type FailedStep = Step & { failure: Failure };

/** Whether a search that gave nothing was for something better than what the run has found on that site. */
function wasNeeded(search: Step, found: Step[]): boolean {
  const rivals = found.filter(({ url, entry = url }) => sameSite(entry, search.finalUrl ?? search.url));
  const { score = 0, unlinked, failure } = search;
  if (rivals.length === 0) return search.isStart === true || (found.length === 0 && failure?.kind !== 'gone');
  if (search.isPart) return failure !== undefined && failure.kind !== 'gone';
  // An address that the user gave may be out of date, or of another page than the portfolio.
  const isMistaken =
    search.isStart && (failure ? failure.kind === 'gone' : addressKind(new URL(search.url)) !== 'listing');
  if (score < SURE_LINK || unlinked || isMistaken) return false;
  // A page that was read and lists nothing may be a menu, from which the list was then reached.
  return rivals.every(
    (rival) =>
      isOnFront(rival) || (failure && failure.kind !== 'gone' && rival.score !== undefined && rival.score < score),
  );
}

/** The pages that failed, less the dead ends on the way to the portfolio and the second looks at other lists. */
export function failedSteps(steps: Step[]): FailedStep[] {
  const found = listingSteps(steps);
  const { teasers } = portfolioOf(steps);
  const counts = (step: Step) => {
    if (isSearch(step)) return wasNeeded(step, found);
    if (isSecondLook(step)) return step.entry !== undefined;
    return !(teasers.length > 0 && isOnFront(step));
  };
  return steps.filter(
    (step): step is FailedStep => step.status === 'failed' && step.failure !== undefined && counts(step),
  );
}

export function nameOfPage(step: Step): string {
  const url = new URL(step.url);
  const [[parameter, number] = []] = positionOf(url).numbers;
  if (number && !/offset|start|skip|from/i.test(parameter ?? '')) return `page ${number}`;
  return url.pathname + url.search === '/' ? url.host : url.pathname + url.search;
}

function failureGaps(run: Run, steps: Step[], perPage: number): Gap[] {
  const failed = failedSteps(steps).filter((step) => !isCompanyStep(step));
  const [first] = failed.toSorted(
    (a, b) => Number(b.failure.kind === 'refused') - Number(a.failure.kind === 'refused'),
  );
  if (!first) return [];
  const { kind, cause } = first.failure;
  if (kind === 'moved' || run.found === 0) return [{ kind: kind === 'moved' ? kind : 'failed', text: cause }];
  const unread = failed.filter((step) => step.kind === 'listing' && !step.companies).length;
  const pages = failed.length > 1 ? `${failed.length} pages of the list` : nameOfPage(first);
  const what = isSecondLook(first) ? `a second look at ${pages}` : pages;
  return [{ kind: 'failed', text: `${what} failed. ${cause}`, lacks: unread * perPage }];
}

const SIGN_WORDS: Record<Exclude<Sign['kind'], 'unnamed' | 'details-lost'>, (label?: string) => string> = {
  'not-operated': (label = 'a control that may show more') => `${label} was not operated.`,
  'no-answer': (label = 'the request for more rows') => `${label} brought no answer.`,
  'filter-set': (label) => `the site’s filter${label ? ` ${label}` : ''} is set. Clear it, and collect again.`,
  'form-pager': () =>
    'the pager submits a form, which Assay never does. Turn each page yourself, and click Assay there.',
  'cut-short': () => 'a page of the list was cut short.',
  'empty-container': () => 'a part of the list was left empty for a script to fill.',
  'not-drawn': () =>
    'the list loads as it scrolls, and its window was covered or in the background. Keep it in view, and retry.',
  redrawn: () => 'the page changed while its list was being read. Let it finish loading, and retry.',
  limit: () => 'the list is longer than Assay reveals on one page.',
  stopped: () => 'the reading of the page was stopped.',
  left: () => 'the tab left the page before its list was read.',
};

/** The signs of more on the portfolio's pages, less those that reading other pages has answered. */
function openSigns(steps: Step[]): (Sign & { page: string })[] {
  const read = new Set(steps.filter(({ status }) => status === 'done').map(({ key }) => key));
  return portfolioOf(steps).pages.flatMap(({ url: page, signs = [] }) =>
    signs.filter(({ unless }) => !unless?.every((url) => read.has(pageKey(url)))).map((sign) => ({ ...sign, page })),
  );
}

/** The cards that neither Assay nor a person has named. */
export function unnamedCards(steps: Step[], { settledCards = [] }: GapContext): UnnamedCard[] {
  const cards = openSigns(steps).flatMap(({ kind, page, count = 1, cards = [] }) =>
    Array.from({ length: kind === 'unnamed' ? count : 0 }, (_, index) => {
      const { image, link } = cards[index] ?? {};
      return { key: image || link ? `${image ?? ''} ${link ?? ''}` : `${pageKey(page)} ${index}`, page, image, link };
    }),
  );
  return [...new Map(cards.map((card) => [card.key, card])).values()].filter(({ key }) => !settledCards.includes(key));
}

function signGaps(steps: Step[], context: GapContext): Gap[] {
  const texts = openSigns(steps).flatMap(({ kind, label }) =>
    kind === 'unnamed' || kind === 'details-lost' ? [] : SIGN_WORDS[kind](label && `“${label}”`),
  );
  const gaps = [...new Set(texts)].map((text): Gap => ({ kind: 'more', text }));
  const { length } = unnamedCards(steps, context);
  const text = `${countOf(length, 'logo has', 'logos have')} no name.`;
  return length > 0 ? [...gaps, { kind: 'unnamed', text, lacks: length }] : gaps;
}

/** A front page's list is not the whole where a link promises a portfolio that could not be read. */
function frontPageGap(steps: Step[]): Gap | undefined {
  const found = listingSteps(steps);
  if (portfolioOf(steps).fallsShortOfStrip) {
    return { kind: 'more', text: 'the front page shows more companies than the portfolio page gave.' };
  }
  const isFruitless = (step: Step) => step.kind === 'search' && step.status === 'done' && !isOnFront(step);
  const empty = found.length > 0 && steps.find((step) => isFruitless(step) && wasNeeded(step, found));
  return empty
    ? { kind: 'more', text: `these are from the front page, and ${nameOfPage(empty)} gave none.` }
    : undefined;
}

/** A pager that never got past its first page. Past a later one, a repeat only marks the end. */
function stuckPagerGap({ found, statedCount = Infinity }: Run, pages: Step[]): Gap | undefined {
  const [, stuck] =
    [...groupBy(pages, (page) => [seriesOf(page)]).values()].find(
      ([first, second, third]) => first && second && !third && repeatsPage(first, second.url, second.companies),
    ) ?? [];
  // A front page's pager is more often that of its news.
  return stuck && !isOnFront(stuck) && found < statedCount
    ? { kind: 'more', text: `${nameOfPage(stuck)} only repeated the page before it.` }
    : undefined;
}

/** A numbered page of which a model left no row, beside pages that have companies: it or the model is at fault. */
function rejectedPageGap(pages: Step[]): Gap | undefined {
  const fruitful = new Set(pages.filter(({ companies }) => companies?.length).map(seriesOf));
  const page = pages.find((each) => each.setAside?.length && !each.companies?.length && fruitful.has(seriesOf(each)));
  return page && { kind: 'more', text: `the AI set aside every row of ${nameOfPage(page)}.` };
}

/** Every reason to think that the run lacks companies, the weightiest first. With none, the list is read whole. */
export function gapsInList(run: Run, steps: Step[], context: GapContext = {}): Gap[] {
  if (run.trigger === 'company-sites') return [];
  const { pages } = portfolioOf(steps);
  const perPage = Math.max(0, ...pages.map(({ companies = [] }) => companies.length));
  const ofList = steps.filter((step) => !isCompanyStep(step));
  const held = ofList.find(({ status }) => status === 'held');
  const gaps = [
    held && {
      kind: 'more' as const,
      text: held.access?.reason.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase()) ?? '',
    },
    ...failureGaps(run, steps, perPage),
    ofList.some(({ status }) => status === 'over-limit') && {
      kind: 'page-limit' as const,
      text: `Assay stopped at the limit of ${run.options.pageLimit} listing and discovery pages.`,
    },
    context.doubt,
    ...signGaps(steps, context),
    stuckPagerGap(run, pages),
    rejectedPageGap(pages),
    frontPageGap(steps),
  ].filter((gap) => gap !== undefined && gap !== false);
  if (gaps.length > 0) return gaps;
  if (run.found === 0 && run.ai?.setAside)
    return [{ kind: 'no-portfolio', text: 'The AI set aside every row, as not portfolio companies.' }];
  if (!steps.some(({ fruitful }) => fruitful))
    return [{ kind: 'no-portfolio', text: 'No portfolio was found on this site.' }];
  if (pages.length === 0 && ofList.some(({ fruitful }) => fruitful)) {
    return [{ kind: 'one-company', text: 'Only this company’s page was read, not the firm’s list.' }];
  }
  const accountedFor = run.found + unnamedCards(steps, {}).length;
  return accountedFor < (run.statedCount ?? 0)
    ? [
        {
          kind: 'fewer-than-stated',
          text: `the site says that it has ${run.statedCount}, and shows no way to the rest.`,
        },
      ]
    : [];
}
