import type { Run } from '../../model/run';
import type { Step } from '../../model/step';
import { putRun } from '../../storage/runs';
import { Robots } from '../fetch/robots';
import { CrawlQueue } from '../queue/queue';
import { failedSteps } from './gaps';
import { countOn, portfolioOf } from './listed';
import { type Pace, progressOf } from './progress';
import type { RunStatus } from './status';

/** A killed worker loses at most this much of the queue's state, and none of the records. */
const SAVE_DELAY = { watched: 300, inBatch: 2000 };

/** A run in the worker's memory. Every change to a run is made here, and stored in the order in which it was made. */
export class Crawl {
  /** Called with a copy of each run that has been stored. */
  static onSaved?: (run: Run) => void;
  readonly queue: CrawlQueue;
  readonly robots: Robots;
  /** Set while steps are being done. */
  pace?: Pace;
  /** Whether an AI endpoint was configured when the run was started or resumed. It saves each page that look-up. */
  usesAi = true;
  private halt = new AbortController();
  private saving: Promise<unknown> = Promise.resolve();
  private saveTimer?: ReturnType<typeof setTimeout>;
  private readonly watchers = new Set<() => void>();

  constructor(
    readonly run: Run,
    steps: Step[] = [],
  ) {
    this.queue = new CrawlQueue(run.id, steps);
    this.robots = new Robots(run.options.refresh ? run.startedAt : 0);
  }

  /** Aborts when the run stops running. */
  get signal(): AbortSignal {
    return this.halt.signal;
  }

  get isRunning(): boolean {
    return this.run.state === 'running';
  }

  /** Whether a list of firms or the schedule started it, rather than a click whose result someone is watching. */
  get isInBatch(): boolean {
    return this.run.trigger === 'list' || this.run.trigger === 'schedule';
  }

  setState(runStatus: RunStatus): void {
    const { outcome, pausedBy, cause, access, unnamed, state } = runStatus;
    const endedAt = state === 'ended' ? Date.now() : undefined;
    Object.assign(this.run, runStatus, { outcome, pausedBy, cause, access, unnamed, endedAt });
    if (!this.isRunning) this.halt.abort();
    else if (this.signal.aborted) this.halt = new AbortController();
    this.changed();
  }

  /** Tells those who wait that something has happened, and stores it shortly. */
  changed(): void {
    const delay = this.isInBatch ? SAVE_DELAY.inBatch : SAVE_DELAY.watched;
    this.saveTimer ??= setTimeout(() => this.save().catch(console.error), delay);
    for (const wake of this.watchers) wake();
  }

  /** Resolves at the next change, or after `timeout` milliseconds. */
  nextChange(timeout: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.watchers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, timeout);
      this.watchers.add(wake);
    });
  }

  /** Brings the run's figures up to date with its steps. */
  recount(): Run {
    const { steps } = this.queue;
    const { pages } = portfolioOf(steps);
    return Object.assign(this.run, {
      updatedAt: Date.now(),
      progress: progressOf(steps, this.isRunning ? this.pace : undefined),
      portfolioUrl: pages[0]?.entry ?? this.run.portfolioUrl,
      found: countOn(pages),
      statedCount: Math.max(0, ...pages.map(({ statedCount = 0 }) => statedCount)) || undefined,
      failures: failedSteps(steps).map(({ failure }) => failure),
    });
  }

  /** Resolves once all that has happened so far is stored. */
  save(): Promise<void> {
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    const saved = this.saving.then(() => this.write());
    this.saving = saved.catch(() => {});
    return saved;
  }

  private async write(): Promise<void> {
    const steps = this.queue.takeChanged();
    // Copied now: a step that is done by the time the transaction begins would be stored without its links.
    const [run, copies] = structuredClone([this.recount(), steps] as [Run, Step[]]);
    try {
      await putRun(run, copies);
    } catch (error) {
      for (const step of steps) this.queue.update(step, {});
      throw error;
    }
    Crawl.onSaved?.(run);
  }
}
