import { browser } from 'wxt/browser';
import { messageOf } from '../text/parse';

const CHANNEL = 'assay-offscreen';
const PAGE = '/offscreen.html';
const IDLE_TIME = 15_000;
const POLL_INTERVAL = 50;

/** A message without a job only asks whether the document listens. */
type Call = { id: string; job?: unknown };
type Answer = { id: string; result?: unknown; error?: string };

const waiting = new Map<string, (answer: Answer) => void>();
let channel: BroadcastChannel | undefined;
let opened: Promise<void> | undefined;
let closed: Promise<void> = Promise.resolve();
let idle: ReturnType<typeof setTimeout> | undefined;

/** A channel carries bytes as they are, whereas extension messages would turn them into JSON and show them to every page. */
function post(call: Call): void {
  if (!channel) {
    channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = ({ data }: MessageEvent<Answer>) => waiting.get(data.id)?.(data);
  }
  channel.postMessage(call);
}

/** Firefox has no offscreen documents, but its background page can hold the same page in a frame. */
async function createDocument(): Promise<void> {
  if (import.meta.env.FIREFOX) {
    document.body.append(Object.assign(document.createElement('iframe'), { src: PAGE }));
  } else if ((await browser.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] })).length === 0) {
    await browser.offscreen.createDocument({
      url: PAGE,
      reasons: ['DOM_PARSER'],
      justification: 'Reads the pages and PDFs that a collection fetches.',
    });
  }
}

async function open(): Promise<void> {
  await closed;
  await createDocument();
  const id = crypto.randomUUID();
  const poll = setInterval(() => post({ id }), POLL_INTERVAL);
  await answerTo({ id }, IDLE_TIME).finally(() => clearInterval(poll));
}

function close(): void {
  opened = undefined;
  for (const [id, settle] of waiting) settle({ id, error: 'Reading the page took too long.' });
  if (import.meta.env.FIREFOX) document.querySelector('iframe')?.remove();
  else closed = browser.offscreen.closeDocument().catch(() => {});
}

async function answerTo(call: Call, timeout: number): Promise<unknown> {
  clearTimeout(idle);
  const stuck = setTimeout(close, timeout);
  const { result, error } = await new Promise<Answer>((settle) => {
    waiting.set(call.id, settle);
    post(call);
  });
  clearTimeout(stuck);
  waiting.delete(call.id);
  clearTimeout(idle);
  if (waiting.size === 0) idle = setTimeout(close, IDLE_TIME);
  if (error !== undefined) throw new Error(error);
  return result;
}

/** Has the offscreen document do a job. It is opened on demand, and closed when idle or stuck for `timeout` ms. */
export async function callOffscreen(job: unknown, timeout: number): Promise<unknown> {
  opened ??= open().catch((error: unknown) => {
    opened = undefined;
    throw error;
  });
  await opened;
  return answerTo({ id: crypto.randomUUID(), job }, timeout);
}

/** The offscreen document's side. */
export function serveOffscreen<Job>(work: (job: Job) => Promise<unknown>): void {
  const calls = new BroadcastChannel(CHANNEL);
  calls.onmessage = async ({ data: { id, job } }: MessageEvent<Call>) => {
    try {
      calls.postMessage({ id, result: job && (await work(job as Job)) } satisfies Answer);
    } catch (error) {
      calls.postMessage({ id, error: messageOf(error) } satisfies Answer);
    }
  };
}
