import { type PageResult, readLocally } from '../extraction/chain';
import type { Capture, Reading, ReadRequest } from '../model/reading';
import { breathe } from '../page/live/breathe';
import type { Substitute } from '../page/live/serialise';
import { type Snapshot, takeSnapshot } from '../page/live/snapshot';
import { indexPage } from '../page/tree';

/** A snapshot of the page in view, with what the chain made of it. */
export interface Look extends PageResult {
  snapshot: Snapshot;
  request: ReadRequest;
}

/** Snapshots the page and runs the local tiers on it. `url` is the address at the click, which a pressed tab may alter. */
export async function takeLook(url: string, request: ReadRequest, substitute?: Substitute): Promise<Look> {
  const snapshot = await takeSnapshot(substitute);
  const page = indexPage(snapshot.document, url);
  await breathe();
  const result = await readLocally(page, request, breathe);
  await breathe();
  return { ...result, snapshot, request };
}

/** What goes to the worker. A live page is rendered already, so it never asks to be. */
export const captureOf = (look: Look, reading: Reading = look.reading): Capture => ({
  html: look.snapshot.html,
  reading: { ...reading, needsRender: undefined },
});
