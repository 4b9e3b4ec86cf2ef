import { type PageResult, readPage } from '../extraction/chain';
import type { Ask } from '../model/ai-ask';
import type { Capture, Reading, ReadRequest } from '../model/reading';
import { breathe } from '../page/live/breathe';
import type { Substitute } from '../page/live/serialise';
import { type Snapshot, takeSnapshot } from '../page/live/snapshot';

/** A snapshot of the page in view, with what the chain made of it. */
export interface Look extends PageResult {
  snapshot: Snapshot;
  request: ReadRequest;
}

/** Runs the chain on a snapshot. The model is left out unless `ask` is given. */
export async function readSnapshot(snapshot: Snapshot, url: string, request: ReadRequest, ask?: Ask): Promise<Look> {
  const surroundings = { breathe, ask };
  const result = await readPage(snapshot.document, url, ask ? request : { ...request, ai: undefined }, surroundings);
  await breathe();
  return { ...result, snapshot, request };
}

/** Snapshots the page and runs the local tiers on it. `url` is the address at the click, which a pressed tab may alter. */
export async function takeLook(url: string, request: ReadRequest, substitute?: Substitute): Promise<Look> {
  return readSnapshot(await takeSnapshot(substitute), url, request);
}

/** What goes to the worker. A live page is rendered already, so it never asks to be. */
export const captureOf = (look: Look, reading: Reading = look.reading): Capture => ({
  html: look.snapshot.html,
  reading: { ...reading, needsRender: undefined },
});
