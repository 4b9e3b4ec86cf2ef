import { LimitError } from '../model/limits';
import type { Capture, Reading, ReadRequest } from '../model/reading';
import type { SnapshotOrder, TabReport, TabStart } from '../model/tab';
import { takeFirstLook } from './first-look';
import { captureOf, type Look } from './look';
import { cardsToRevealFrom, reveal } from './reveal';
import { STOPPED } from './revealing';
import { captureOfView } from './view';

/** The content script's ways to the worker. */
export interface Worker {
  report(report: TabReport): Promise<void>;
  read(order: SnapshotOrder): Promise<Reading>;
}

const causeOf = (error: unknown): string =>
  error instanceof LimitError ? error.message : `This page could not be read (${error}).`;

/** Reads the page that the content script is in: a first look at once, and the rest when the worker asks for it. */
export class PageReader {
  readonly #worker: Worker;
  #stop = new AbortController();
  /** Settles once the page is as the user had it. */
  #revealed: Promise<unknown> = Promise.resolve();
  #first: Look | undefined;
  readonly #runs = new Set<string>();

  constructor(worker: Worker) {
    this.#worker = worker;
  }

  async read(request: ReadRequest): Promise<TabStart> {
    this.stop();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    try {
      await this.#revealed;
      const first = await takeFirstLook(request, signal);
      const look = first.reading.kind === 'company' ? await this.#readFully(first) : first;
      const more =
        (request.ai !== undefined && look.reading.kind !== 'blocked') || cardsToRevealFrom(look) !== undefined;
      this.#first = more ? look : undefined;
      return { kind: 'page', capture: captureOf(look), more };
    } catch (error) {
      return { kind: 'failed', cause: causeOf(error) };
    }
  }

  /** Whether a `finished` report will come for the run. A worker that died and asks again starts nothing new. */
  goOn(runId: string): boolean {
    const first = this.#first;
    this.#first = undefined;
    if (!first) return this.isReading(runId);
    this.#runs.add(runId);
    this.#readRest(first, runId, this.#stop.signal)
      .catch(causeOf)
      .then((cause) => this.#worker.report({ type: 'finished', runId, complete: cause === undefined, cause }))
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

  /** The look as the whole chain reads it: with Readability for a company's story and, within a run, the model. */
  async #readFully(look: Look, runId?: string): Promise<Look> {
    const request = runId ? look.request : { ...look.request, ai: undefined };
    return {
      ...look,
      reading: await this.#worker.read({ html: look.snapshot.html, url: look.reading.url, request, runId }),
    };
  }

  /** Gives the reason why the list may not be whole, if there is one. */
  async #readRest(first: Look, runId: string, stop: AbortSignal): Promise<string | undefined> {
    if (stop.aborted) return STOPPED;
    const send = (capture: Capture): Promise<void> => this.#worker.report({ type: 'capture', runId, capture });
    const revealed = reveal(first, stop, send);
    this.#revealed = revealed.catch(() => {});
    const { views, shortfall } = await revealed;
    // The model reads each view once, when it is whole, however many steps that took.
    for (const { look, tab } of first.request.ai ? views : []) {
      if (stop.aborted) break;
      const read = await this.#readFully(look, runId);
      if (!stop.aborted) await send(captureOfView({ look: read, tab }));
    }
    return shortfall;
  }
}
