const SLICE_MS = 8;

let sliceStart = 0;

/** Whether our work has held the page's thread for its share of a frame. */
export const isOutOfBreath = (): boolean => performance.now() - sliceStart > SLICE_MS;

/** Lets the user's page run. It waits for a message, since a hidden tab fires timers once a second at best. */
export async function breathe(): Promise<void> {
  if (!isOutOfBreath()) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(undefined);
  });
  port1.close();
  sliceStart = performance.now();
}
