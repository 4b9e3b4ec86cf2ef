import type { SnapshotMessage, TabReport, TabStart } from '../model/messages';
import type { Capture, Reading, ReadRequest } from '../model/reading';
import type { Sign } from '../model/signs';
import { LimitError } from '../page/limits';
import { partsToRevealFrom, reveal } from './reveal/reveal';
import { captureOfView } from './reveal/view';
import { captureOf, firstScan, type Scan, scanPage } from './scan';

/** What the content script can send to the worker. */
export interface WorkerCalls {
  report(report: TabReport): Promise<void>;
  read(message: SnapshotMessage): Promise<Reading>;
}

const causeOf = (error: unknown): string =>
  error instanceof LimitError ? error.message : `This page could not be read (${error}).`;

/** Reads the page that the content script is in: a first scan at once, and the rest when the worker asks for it. */
export class PageReader {
  readonly #worker: WorkerCalls;
  #stop = new AbortController();
  /** Settles once the page is as the user had it. */
  #revealed: Promise<unknown> = Promise.resolve();
  #first: Scan | undefined;
  readonly #runs = new Set<string>();

  constructor(worker: WorkerCalls) {
    this.#worker = worker;
  }

  async read(request: ReadRequest): Promise<TabStart> {
    this.stop();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    try {
      await this.#revealed;
      const scan = await firstScan(request, signal, (first) => this.#readFully(first));
      const more =
        (request.ai !== undefined && scan.reading.kind !== 'blocked') || partsToRevealFrom(scan) !== undefined;
      this.#first = more ? scan : undefined;
      return { kind: 'page', capture: captureOf(scan), more };
    } catch (error) {
      return { kind: 'failed', cause: causeOf(error) };
    }
  }

  /** Whether a `finished` report will come for the run. A worker that died and asks again starts nothing new. */
  continueReading(runId: string): boolean {
    const first = this.#first;
    this.#first = undefined;
    if (!first) return this.isReading(runId);
    this.#runs.add(runId);
    this.#readRest(first, runId, this.#stop.signal)
      .then(
        (signs) => ({ signs }),
        (error: unknown) => ({ cause: causeOf(error) }),
      )
      .then((end) => this.#worker.report({ type: 'finished', runId, ...end }))
      // With the worker out of reach, it learns of the end by asking.
      .catch(() => {})
      .finally(() => this.#runs.delete(runId));
    return true;
  }

  isReading(runId: string): boolean {
    return this.#runs.has(runId);
  }

  stop(): void {
    this.#stop.abort();
  }

  /** The scan as the whole chain reads it: with its prose and, within a run, the model. */
  async #readFully(scan: Scan, runId?: string): Promise<Scan> {
    const request = runId ? scan.request : { ...scan.request, ai: undefined };
    return {
      ...scan,
      reading: await this.#worker.read({ html: scan.snapshot.html, url: scan.reading.url, request, runId }),
    };
  }

  /**
   * Reveals the list, has the model read it, and gives the signs of more that are left. If the model takes another list
   * for the portfolio, this runs once more on that list, with the worker's original `request`.
   */
  async #readRest(first: Scan, runId: string, stop: AbortSignal, request = first.request): Promise<Sign[]> {
    if (stop.aborted) return [{ kind: 'stopped' }];
    const send = (capture: Capture): Promise<void> => this.#worker.report({ type: 'capture', runId, capture });
    const revealed = reveal(first, stop, send);
    this.#revealed = revealed.catch(() => {});
    const { views, signs } = await revealed;
    // The model reads each view once, when it is whole, however many steps that took.
    for (const view of first.request.ai ? views : []) {
      if (stop.aborted) break;
      const read = await this.#readFully({ ...view.scan, request }, runId);
      if (!stop.aborted) await send(captureOfView({ ...view, scan: read }));
      const { listKeys, url } = read.reading;
      const isRevealed = listKeys.length === 0 || listKeys.some((key) => view.scan.reading.listKeys.includes(key));
      if (isRevealed || request !== first.request) continue;
      const choice = listKeys.map((key) => ({ key, columns: {} }));
      return this.#readRest(await scanPage(url, { ...request, choice }), runId, stop, request);
    }
    return signs;
  }
}
