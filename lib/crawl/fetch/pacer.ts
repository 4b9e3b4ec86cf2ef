const MOST_IN_FLIGHT = 4;
const MOST_A_SECOND = 5;
const SECOND = 1000;
/** Staggers requests, so that a first 429 or redirect is seen before a whole burst has gone out. */
const LEAST_GAP = 120;
const SLOW_REPLY = 3 * SECOND;
/** After some good replies, the second is shortened by a reply's time on the way back: half the quickest, less a margin. */
const CREDIT = { afterReplies: 10, margin: 10, most: 50 };
/** Good replies after which a host that was slowed gets one more request a second. */
const RECOVERY = 10;

/** Links of one depth and ending, as `/portfolio/acme` and `/portfolio/zenith`, tend to redirect alike. */
const shapeOf = (url: string): string => new URL(url).pathname.replace(/[^/.]+/g, '*');

/** The right to send one request. */
export interface Turn {
  /** Call when the reply's headers have come. */
  answered(reply: { redirected: boolean; overloaded: boolean }): void;
  /** Call when the body is read or given up. */
  release(): void;
}

/**
 * Paces the requests to one host. A request counts against the rate from when it is sent until a second after its
 * reply began. The server saw it somewhere in between, so the limit holds by the server's clock, however requests bunch
 * up on the way.
 */
export class Pacer {
  private inFlight = 0;
  /** The requests that count against `rate` at present. */
  private counted = 0;
  private rate = MOST_A_SECOND;
  private goodReplies = 0;
  private slow = false;
  private quickest = Infinity;
  /** Shapes of address that did not redirect. Any other counts twice, since a redirect is a second request. */
  private readonly directShapes = new Set<string>();
  private gap = LEAST_GAP;
  private notBefore = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly waiting = new Map<() => void, string>();

  /** Waits for a turn, first come, first served. Rejects when `signal` aborts. */
  turn(url: string, signal: AbortSignal): Promise<Turn> {
    const shape = shapeOf(url);
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const leave = () => {
        this.waiting.delete(begin);
        reject(signal.reason);
      };
      const begin = () => {
        signal.removeEventListener('abort', leave);
        resolve(this.begin(shape));
      };
      signal.addEventListener('abort', leave, { once: true });
      this.waiting.set(begin, shape);
      this.admit();
    });
  }

  /** Sends nothing for this long. Waits go by `performance.now()`, which a change of the clock does not move. */
  hold(milliseconds: number): void {
    this.notBefore = Math.max(this.notBefore, performance.now() + milliseconds);
  }

  /** Keeps at least this many milliseconds between requests. */
  space(gap: number): void {
    this.gap = Math.max(gap, LEAST_GAP);
  }

  private admit(): void {
    for (const [begin, shape] of this.waiting) {
      if (this.inFlight >= (this.slow ? 2 : MOST_IN_FLIGHT)) return;
      if (this.counted > 0 && this.counted + this.costOf(shape) > this.rate) return;
      const wait = this.notBefore - performance.now();
      if (wait > 0) {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.admit(), wait);
        return;
      }
      this.waiting.delete(begin);
      begin();
    }
  }

  private costOf(shape: string): number {
    return this.directShapes.has(shape) ? 1 : 2;
  }

  private credit(): number {
    if (this.goodReplies < CREDIT.afterReplies) return 0;
    return Math.max(0, Math.min(CREDIT.most, this.quickest / 2 - CREDIT.margin));
  }

  private begin(shape: string): Turn {
    const sentAt = performance.now();
    let reserved = this.costOf(shape);
    this.inFlight++;
    this.counted += reserved;
    this.hold(this.gap);

    const startCountdown = (used: number, credit = 0) => {
      this.counted += used - reserved;
      reserved = 0;
      setTimeout(() => {
        this.counted -= used;
        this.admit();
      }, SECOND - credit);
    };
    return {
      answered: ({ redirected, overloaded }) => {
        if (redirected) this.directShapes.delete(shape);
        else this.directShapes.add(shape);
        this.slow = performance.now() - sentAt > SLOW_REPLY;
        this.quickest = Math.min(this.quickest, performance.now() - sentAt);
        startCountdown(this.costOf(shape), this.credit());
        this.adapt(overloaded);
      },
      release: () => {
        if (reserved > 0) startCountdown(reserved);
        this.inFlight--;
        this.admit();
      },
    };
  }

  private adapt(overloaded: boolean): void {
    this.goodReplies = overloaded ? 0 : this.goodReplies + 1;
    if (overloaded) this.rate = Math.ceil(this.rate / 2);
    else if (this.goodReplies % RECOVERY === 0) this.rate = Math.min(MOST_A_SECOND, this.rate + 1);
  }
}

const pacers = new Map<string, Pacer>();
let quietUntil = 0;

/** The one pacer that all runs share for this address's host. */
export function pacerFor(url: string): Pacer {
  const { host } = new URL(url);
  const pacer = pacers.get(host) ?? new Pacer();
  pacers.set(host, pacer);
  pacer.hold(quietUntil - performance.now());
  return pacer;
}

/** A new worker does not know what the last one had just sent, so it lets that second pass. */
export function waitOutLastWorker(): void {
  quietUntil = performance.now() + SECOND;
}
