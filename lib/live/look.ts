import { type PageResult, readPage } from '../extraction/chain';
import type { Capture, ReadRequest } from '../model/reading';
import { breathe } from '../page/live/breathe';
import type { Substitute } from '../page/live/serialise';
import { type Snapshot, takeSnapshot } from '../page/live/snapshot';

/** A snapshot of the page in view, with what the chain made of it. */
export interface Look extends PageResult {
  snapshot: Snapshot;
}

/** Snapshots the page and runs the local tiers on it. */
export async function takeLook(request: ReadRequest, substitute?: Substitute): Promise<Look> {
  const snapshot = await takeSnapshot(substitute);
  const result = await readPage(snapshot.document, snapshot.url, { ...request, ai: undefined }, { breathe });
  return { ...result, snapshot };
}

/** What goes to the worker. A live page is rendered already, so it never asks to be. */
export const captureOf = ({ snapshot, reading }: Look): Capture => ({
  html: snapshot.html,
  reading: { ...reading, needsRender: undefined },
});
