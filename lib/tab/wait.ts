const POLL_MS = 30;
const SLOWEST_FRAME_MS = 2000;

export const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

/** Waits until the page has heard of a scroll and has drawn its answer. False for a hidden or covered window. */
export async function drawn(): Promise<boolean> {
  if (document.hidden) return false;
  const twoFrames = new Promise<boolean>((resume) =>
    requestAnimationFrame(() => requestAnimationFrame(() => resume(true))),
  );
  return Promise.race([twoFrames, pause(SLOWEST_FRAME_MS).then(() => false)]);
}

/** Whether the test passed within the time. A slow test is run less often, so that the page keeps half its thread. */
export async function until(
  test: () => boolean | Promise<boolean>,
  ms: number,
  signal?: AbortSignal,
): Promise<boolean> {
  const deadline = performance.now() + ms;
  while (!signal?.aborted) {
    const start = performance.now();
    if (await test()) return true;
    if (start >= deadline) break;
    await pause(Math.max(POLL_MS, performance.now() - start));
  }
  return false;
}

const SLICE_MS = 8;
/** Work that the page's redrawing has spoiled this many times is done once more without yielding. */
export const MAX_YIELDING_TRIES = 2;

let sliceStart = 0;

/** Whether our work has held the page's thread for its share of a frame. */
export const shouldYield = (): boolean => performance.now() - sliceStart > SLICE_MS;

/** Lets the user's page run. It waits for a message, since a hidden tab fires timers once a second at best. */
export async function yieldToPage(): Promise<void> {
  if (!shouldYield()) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(undefined);
  });
  port1.close();
  sliceStart = performance.now();
}
