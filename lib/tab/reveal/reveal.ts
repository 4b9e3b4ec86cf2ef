import { findSigns } from '../../discovery/controls/signs';
import { awaitsContent, emptyContainer } from '../../discovery/controls/unfilled';
import { surveyList } from '../../extraction/list-controls';
import type { Capture } from '../../model/reading';
import type { Sign } from '../../model/signs';
import type { PageNode } from '../../page/tree';
import { runsScripts } from '../activity';
import { elementFinder, liveElements, shownCards } from '../cards';
import { follow } from '../elements';
import { captureOf, type Scan, sameList, scanPage } from '../scan';
import { pause } from '../wait';
import { CardDetails } from './card-details';
import { FilterWalk } from './filter-walk';
import { OpenList } from './open-list';
import { revealList } from './reveal-list';
import { PRESS_TIMEOUT_MS, Revealer } from './revealer';
import { turnPages } from './turn-pages';
import { captureOfView, filtersOf, type View } from './view';

/** For an empty container that only may be the list's. */
const UNSURE_WAIT_MS = 2500;
const SETTLING_MS = 200;

export interface Revealed {
  views: View[];
  /** Why the list may hold more than the views do. */
  signs: Sign[];
}

/** The cards on show, or else the closed sections that may hold them, where the page has code that could add rows. */
export function partsToRevealFrom(scan: Scan): [Element, ...Element[]] | undefined {
  if (scan.reading.kind !== 'listing' || !runsScripts()) return undefined;
  const cards = shownCards(scan);
  const controls = (): PageNode[] =>
    filtersOf(scan).flatMap(({ isSet, choices }) => (isSet ? choices.map(({ node }) => node) : []));
  const [first, ...rest] = liveElements(scan, cards.length > 0 ? cards : controls());
  return first && [first, ...rest];
}

/** Waits for a script to fill the empty container beside a few cards. */
async function awaitLateRows(scan: Scan, revealer: Revealer): Promise<Scan> {
  const node = emptyContainer(scan.page, scan.structure.cards);
  const element = node && elementFinder(scan)(node);
  if (!element) return scan;
  const container = follow(element);
  const isFilled = async (): Promise<boolean> =>
    (container()?.querySelectorAll('*').length ?? Infinity) > node.end - node.id + 1;
  if (await revealer.awaitLoad(isFilled, awaitsContent(node) ? 2 * PRESS_TIMEOUT_MS : UNSURE_WAIT_MS)) {
    await pause(SETTLING_MS);
    return scanPage(scan.reading.url, scan.request);
  }
  if (awaitsContent(node)) revealer.note({ kind: 'empty-container' });
  return scan;
}

/** Reads the details of a view's cards, on every page of a script's pager. */
async function withDetails(
  scan: Scan,
  details: CardDetails,
  revealer: Revealer,
  show: (scan: Scan) => Promise<void>,
): Promise<Scan> {
  const showing = (): Promise<Scan> => scanPage(scan.reading.url, sameList(scan));
  const isPaged = surveyList(scan.page, scan.structure).paging.pager !== undefined;
  const first = isPaged && revealer.hasSpareTime ? await showing() : scan;
  await details.collect(first, async () => show((await details.addTo(scan)) ?? scan));
  const { pager } = surveyList(first.page, first.structure).paging;
  const control = pager && elementFinder(first)(pager);
  // A router may not keep the pager's page, but its links work from any.
  if (isPaged && details.usesRoutes) await details.collect(scan);
  else if (control && details.works) {
    const list = new OpenList(first, revealer, async () => {});
    await list.open();
    await turnPages(list, control, async () => details.collect(await showing()));
  }
  const fuller = await details.addTo(scan);
  if (!fuller) revealer.note({ kind: 'details-lost' });
  return fuller ?? scan;
}

/** The signs that no control can settle. Views may show the same unnamed cards. */
function lastingSigns(scans: Scan[]): Sign[] {
  const signs = scans.flatMap(({ page, structure }) => findSigns(surveyList(page, structure)).lasting);
  const cards = [
    ...new Map(signs.flatMap((sign) => sign.cards ?? []).map((card) => [`${card.image} ${card.link}`, card])).values(),
  ];
  const count = Math.max(cards.length, ...signs.map((sign) => sign.count ?? 0));
  return [
    ...signs.filter(({ kind }) => kind !== 'unnamed'),
    ...(count > 0 ? [{ kind: 'unnamed' as const, count, cards }] : []),
  ];
}

/** Reveals all of a page's list, sends the rows as they come, and puts the page back. */
export async function reveal(
  first: Scan,
  stop: AbortSignal,
  send: (capture: Capture) => Promise<void>,
): Promise<Revealed> {
  const parts = partsToRevealFrom(first);
  if (!parts) return { views: [{ scan: first }], signs: first.reading.signs ?? [] };
  let sent = captureOf(first);
  async function show(view: View): Promise<void> {
    const capture = captureOfView(view);
    const { findings } = capture.reading;
    const isSent =
      capture.html === sent.html &&
      findings.every(
        (finding, index) =>
          finding === sent.reading.findings[index] ||
          JSON.stringify(finding) === JSON.stringify(sent.reading.findings[index]),
      );
    if (isSent || findings.length === 0) return;
    sent = capture;
    await send(capture);
  }

  const revealer = new Revealer(parts, stop);
  const details = new CardDetails(revealer);
  const wholeLists: Scan[] = [];
  async function revealRest(view: View, addsCompanies: boolean): Promise<Scan> {
    const showScan = (scan: Scan): Promise<void> => show({ ...view, scan });
    const whole = await revealList(view.scan, revealer, showScan);
    if (!addsCompanies) return whole;
    wholeLists.push(whole);
    await showScan(whole);
    return revealer.withoutSigns(() => withDetails(whole, details, revealer, showScan));
  }
  try {
    const walk = new FilterWalk(await awaitLateRows(first, revealer), revealer, { revealRest, show });
    await walk.run();
    for (const sign of lastingSigns(wholeLists)) revealer.note(sign);
    if (document.readyState === 'loading') revealer.note({ kind: 'cut-short' });
    return { views: walk.views, signs: [...revealer.signs] };
  } finally {
    revealer.end();
  }
}
