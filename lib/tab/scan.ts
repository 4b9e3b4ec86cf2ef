import { pageTopic } from '../discovery/classify/page-topic';
import { isShell } from '../discovery/controls/unfilled';
import { type PageResult, readLists } from '../extraction/chain';
import { surveyList } from '../extraction/list-controls';
import type { Capture, Reading, ReadRequest } from '../model/reading';
import { indexPage } from '../page/tree';
import { countLoadingSigns, runsScripts } from './activity';
import type { Substitute } from './snapshot/serialise';
import { type Snapshot, takeSnapshot } from './snapshot/snapshot';
import { pause, until, yieldToPage } from './wait';

/** A snapshot of the page in view, with what the chain made of it. */
export interface Scan extends PageResult {
  snapshot: Snapshot;
  request: ReadRequest;
}

/** Snapshots the page and reads its lists. `url` is the address at the click, which a pressed tab may alter. */
export const scanPage = async (url: string, request: ReadRequest, substitute?: Substitute): Promise<Scan> =>
  scanSnapshot(await takeSnapshot(substitute), url, request);

/** Asks for the list that a scan found, on a page that may show less of it by now, or a panel that looks like one. */
export const sameList = ({ request, reading }: Scan): ReadRequest => ({
  ...request,
  expect: 'listing',
  like: reading.listKeys,
});

export async function scanSnapshot(snapshot: Snapshot, url: string, request: ReadRequest): Promise<Scan> {
  const page = indexPage(snapshot.document, url);
  await yieldToPage();
  const result = await readLists(page, request, yieldToPage);
  await yieldToPage();
  return { ...result, snapshot, request };
}

/** What goes to the worker. A live page is rendered already, so it never asks to be. */
export const captureOf = (scan: Scan, reading: Reading = scan.reading): Capture => ({
  html: scan.snapshot.html,
  reading: { ...reading, needsRender: undefined },
});

const PARSING_MS = 10_000;
/** How long a list is waited for: `sure` where the page should hold one and looks unfinished, `unsure` where only one is so. */
const LIST_WAIT_MS = { sure: 10_000, unsure: 2000 };
const BETWEEN_SCANS_MS = 150;

const hasCompanies = ({ reading }: Scan): boolean =>
  reading.findings.some((finding) => finding.method !== 'global-fallback-title');

function listWaitFor(scan: Scan): number {
  if (hasCompanies(scan) || !runsScripts()) return 0;
  const { request, page, reading } = scan;
  // A bot check often passes by itself, but then loads another page, in which this script is not.
  if (reading.kind === 'blocked' || reading.embeds.length > 0) return 0;
  if (surveyList(page, scan.structure).filters.some(({ isSet }) => isSet)) return 0;
  const isExpected = request.force || request.expect || pageTopic(page) === 'portfolio';
  if (!isExpected) return isShell(page) ? LIST_WAIT_MS.unsure : 0;
  return isShell(page) || countLoadingSigns(document) > 0 ? LIST_WAIT_MS.sure : LIST_WAIT_MS.unsure;
}

/**
 * Reads the page as it is at the click, or where its list is still on the way, once that has come. `readProse` has the
 * worker read a scan.
 */
export async function firstScan(
  request: ReadRequest,
  signal: AbortSignal,
  readProse: (scan: Scan) => Promise<Scan>,
): Promise<Scan> {
  await until(() => document.readyState !== 'loading', PARSING_MS, signal);
  const start = performance.now();
  let scan: Scan | undefined;
  do {
    if (scan) await pause(BETWEEN_SCANS_MS);
    const next = await scanPage(location.href, request);
    if (next.snapshot.html !== scan?.snapshot.html) scan = next.needsProse ? await readProse(next) : next;
  } while (performance.now() - start < listWaitFor(scan) && !signal.aborted);
  return scan;
}
