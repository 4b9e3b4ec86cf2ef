import type { InvestorMessage } from '../model/messages';
import { clearAlarm, setAlarm, whileAwake } from '../platform/alarms';
import { rereadFirm } from '../storage/reread/firm';
import { rederiveFirm } from '../storage/reread/save';
import { runsIn } from '../storage/runs';
import { pruneReleased } from '../storage/upkeep';
import { outdatedFirms } from '../storage/versions';

const BUSY_POLL = 500;
/** After a step the worker rests for as long as the step took, up to this many milliseconds. */
const LONGEST_REST = 1000;

let openRequests = 0;
let stepStartedAt = 0;
let isWorking = false;
let isRequested = false;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Holds the background work back while the user waits for this handler's answer. */
export const withPriority =
  <Message, Result>(handle: (message: Message) => Promise<Result>) =>
  (message: Message): Promise<Result> => {
    openRequests++;
    return handle(message).finally(() => openRequests--);
  };

/** Rests between two steps, and then for as long as the user waits for an answer or a run is under way. */
async function waitUntilIdle(): Promise<void> {
  await sleep(Math.min(LONGEST_REST, performance.now() - stepStartedAt));
  while (openRequests > 0 || (await runsIn('running')).length > 0) await sleep(BUSY_POLL);
  stepStartedAt = performance.now();
}

async function eachFirm(ids: string[], work: (investorId: string) => Promise<void>): Promise<void> {
  if (ids.length > 0) await setAlarm('catch-up');
  for (const id of ids) {
    await waitUntilIdle();
    // One firm's fault must not hold up the others. It is tried again when the worker next starts.
    await work(id).catch(console.error);
  }
}

async function catchUpAll(): Promise<void> {
  while (isRequested) {
    isRequested = false;
    stepStartedAt = performance.now();
    await eachFirm(await outdatedFirms('records'), rederiveFirm);
    await eachFirm(await outdatedFirms('extractor'), (id) => rereadFirm(id, { giveWay: waitUntilIdle }));
    await pruneReleased();
    await clearAlarm('catch-up');
  }
}

/** Brings all firms up to date with this build and prunes superseded pages, whenever the user has nothing under way. */
export function catchUpInBackground(): void {
  isRequested = true;
  if (isWorking) return;
  isWorking = true;
  whileAwake(catchUpAll())
    .catch(console.error)
    .finally(() => {
      isWorking = false;
    });
}

/** The same for one firm, at once. Its checks depend on other firms' records, so all of these are derived. */
export async function catchUp({ investorId }: InvestorMessage): Promise<void> {
  for (const id of await outdatedFirms('records')) await rederiveFirm(id);
  await rereadFirm(investorId);
  await pruneReleased();
}
