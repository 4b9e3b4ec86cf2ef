import { isShell } from '../discovery/controls';
import { pageTopic } from '../discovery/page-topic';
import type { ReadRequest } from '../model/reading';
import { countLoadingSigns, runsPrograms } from '../page/live/activity';
import { pause, until } from '../page/live/wait';
import { type Look, takeLook } from './look';

const PARSING_MS = 10_000;
/** For a page that should hold a portfolio and looks unfinished; then for one that gives only one of those signs. */
const PATIENCE_MS = { sure: 10_000, unsure: 2000 };
const BETWEEN_LOOKS_MS = 150;

const hasCompanies = ({ reading }: Look): boolean =>
  reading.findings.some((finding) => finding.method !== 'global-fallback-title');

function patienceFor(look: Look): number {
  if (hasCompanies(look) || !runsPrograms()) return 0;
  const { request, page, reading } = look;
  // A bot check often passes by itself, but then loads another page, in which this script is not.
  if (reading.kind === 'blocked' || reading.embeds.length > 0) return 0;
  const isExpected = request.force || request.expect || pageTopic(page) === 'portfolio';
  if (!isExpected) return isShell(page) ? PATIENCE_MS.unsure : 0;
  return isShell(page) || countLoadingSigns(document) > 0 ? PATIENCE_MS.sure : PATIENCE_MS.unsure;
}

/** Reads the page as it is at the click, or where its list is still on the way, once that has come. */
export async function takeFirstLook(request: ReadRequest, signal: AbortSignal): Promise<Look> {
  await until(() => document.readyState !== 'loading', PARSING_MS, signal);
  const start = performance.now();
  let look = await takeLook(location.href, request);
  while (performance.now() - start < patienceFor(look) && !signal.aborted) {
    await pause(BETWEEN_LOOKS_MS);
    look = await takeLook(location.href, request);
  }
  return look;
}
