import type { TabResult } from '../model/orders';
import type { Reading } from '../model/reading';
import type { Run } from '../model/run';
import type { Lead } from '../model/step';
import { readTab } from '../platform/tab-reading';
import { isListing, type ReadPage } from './absorb';
import { embedLeads } from './leads';
import { readOffscreen } from './read-offscreen';
import { readRequestFor } from './read-request';
import { retrieveInView } from './retrieve';
import { AccessMissing, Setback } from './setback';
import { setbackOfBlock } from './status';
import { pageOf } from './tabs';

export type Click = Pick<Run, 'investorId' | 'url' | 'options'> & { tabId: number; isNew: boolean };

/** A page worth storing: `more` is left to do on it, and `others` are the embeds beside it that are still unread. */
export interface FirstLook {
  kind: 'found';
  lead: Lead;
  page: ReadPage;
  more: boolean;
  others: Lead[];
}

type Nothing = Exclude<TabResult, { kind: 'run' }> & { reading?: Reading };

export type Look = FirstLook | Nothing;

const NEVER = new AbortController().signal;

function isWorthStoring(reading: Reading, { options }: Click): boolean {
  return isListing(reading) || (reading.findings.length > 0 && (reading.kind === 'company' || options.force === true));
}

const blocked = (reading: Reading): Nothing => ({ kind: 'blocked', cause: setbackOfBlock(reading).message });

/** Reads with the local tiers only, so that rows show at once. The run reads it again if there is more to be had. */
async function lookAtEmbed(click: Click, lead: Lead, others: Lead[]): Promise<Look> {
  try {
    const { ai, ...request } = await readRequestFor(click, lead);
    const { url, contentType, bytes } = await retrieveInView(lead.url, lead.isPdf === true, NEVER);
    const reading = await readOffscreen({ runId: '', url, contentType, bytes, request }, NEVER);
    if (reading.kind === 'blocked') return blocked(reading);
    if (!isWorthStoring(reading, click) && !(reading.needsRender && lead.vouchedFor)) return { kind: 'no-portfolio' };
    const more = ai !== undefined || reading.needsRender !== undefined;
    return { kind: 'found', lead, page: { reading, payload: bytes, contentType }, more, others };
  } catch (error) {
    if (error instanceof AccessMissing) return { kind: 'needs-access', access: error.need };
    if (!(error instanceof Setback)) throw error;
    const { kind, message: cause } = error;
    return kind === 'refused' ? { kind: 'blocked', cause } : { kind: 'error', cause, quota: false };
  }
}

async function lookAtEmbeds(click: Click, leads: Lead[]): Promise<Look> {
  let best: Nothing = { kind: 'no-portfolio' };
  for (const [index, lead] of leads.entries()) {
    const look = await lookAtEmbed(click, lead, leads.slice(index + 1));
    if (look.kind === 'found') return look;
    if (best.kind === 'no-portfolio' || look.kind === 'needs-access') best = look;
  }
  return best;
}

/** Reads what a tab shows, itself or in a frame or PDF, and stores nothing: it may be the user's mail or bank. */
export async function takeFirstLook(click: Click): Promise<Look> {
  const { url, tabId } = click;
  const lead: Lead = { kind: 'reveal', url, tabId };
  const start = await readTab(tabId, await readRequestFor(click, lead));
  if (start.kind === 'forbidden') return start;
  if (start.kind === 'failed') return { kind: 'error', cause: start.cause, quota: false };
  if (start.kind === 'pdf') return lookAtEmbeds(click, [{ kind: 'embed', url: start.url, inView: true, isPdf: true }]);

  const { capture, more } = start;
  const { reading } = capture;
  if (reading.kind === 'blocked') return blocked(reading);
  const found: FirstLook = { kind: 'found', lead, page: pageOf(capture), more, others: [] };
  if (isListing(reading) || (reading.kind === 'company' && isWorthStoring(reading, click))) return found;
  const embedded = await lookAtEmbeds(click, embedLeads(reading, true));
  if (embedded.kind === 'found' || embedded.kind === 'needs-access') return embedded;
  return isWorthStoring(reading, click) || (reading.kind === 'listing' && more) ? found : { ...embedded, reading };
}
