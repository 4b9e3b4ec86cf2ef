import type { QueuedLink, Step } from '../../model/step';
import { pageKey } from '../../text/addresses';

/** Company pages under way at once. Above the limit on requests, so that reading one overlaps fetching the next. */
const COMPANY_STEPS_AT_ONCE = { company: 6, 'company-site': 12 };

/** Company pages lead nowhere, so they can be read side by side. The rest is read one page at a time. */
export function isCompanyStep<T extends QueuedLink>(
  queuedLink: T,
): queuedLink is T & { kind: keyof typeof COMPANY_STEPS_AT_ONCE } {
  return queuedLink.kind in COMPANY_STEPS_AT_ONCE;
}

export const isSearch = ({ kind }: QueuedLink): boolean => kind === 'search' || kind === 'sitemap';

export const isSecondLook = ({ kind }: QueuedLink): boolean => kind === 'second-look';

/** How long a step must still wait for its retry. A clock that has been set back ends the wait. */
export const waitLeft = ({ failedAt = 0, notBefore = 0 }: Step, now: number): number =>
  now < failedAt ? 0 : Math.max(0, notBefore - now);

const keyOf = (queuedLink: QueuedLink): string =>
  (isCompanyStep(queuedLink) ? 'company ' : isSecondLook(queuedLink) ? 'again ' : '') +
  pageKey(queuedLink.url) +
  (queuedLink.press ? ` ${queuedLink.press}` : '');

/** The page in view, then listing pages in order of arrival, then searches, the most promising first. */
const rank = (step: Step): number => (isSearch(step) ? (step.score ?? 0) : step.kind === 'reveal' ? 3 : 2);

/** A run's steps in memory: which comes next, and which have changed since they were last stored. */
export class CrawlQueue {
  private readonly byKey = new Map<string, Step>();
  private readonly listingSteps = new Set<Step>();
  private readonly companySteps = new Set<Step>();
  private readonly changed = new Set<Step>();
  readonly active = new Set<Step>();

  constructor(
    private readonly runId: string,
    stored: Step[],
  ) {
    for (const step of stored.toSorted((a, b) => a.order - b.order)) this.put(step);
  }

  get steps(): Step[] {
    return [...this.byKey.values()];
  }

  get isExhausted(): boolean {
    return this.listingSteps.size + this.companySteps.size + this.active.size === 0;
  }

  /** The listing or search step for this address. */
  at(url: string): Step | undefined {
    return this.byKey.get(pageKey(url));
  }

  /** The step that this link has been queued as. One address can be a listing, a company page and a second look. */
  find(queuedLink: QueuedLink): Step | undefined {
    return this.byKey.get(keyOf(queuedLink));
  }

  /** Queues the link unless the run already has its page. Gives the step either way. */
  add(queuedLink: QueuedLink): Step {
    const key = keyOf(queuedLink);
    const known = this.byKey.get(key);
    if (known && known.status !== 'dropped') return known;
    const step: Step = {
      ...queuedLink,
      runId: this.runId,
      key,
      status: 'queued',
      order: known?.order ?? this.byKey.size,
    };
    this.update(step, {});
    return step;
  }

  update(step: Step, change: Partial<Step>): void {
    this.put(Object.assign(step, change));
    this.changed.add(step);
  }

  /** Gives the matching steps a fresh start. */
  requeue(matches: (step: Step) => boolean, change: Partial<Step> = {}): void {
    const fresh = { attempts: undefined, notBefore: undefined, failure: undefined, access: undefined };
    for (const step of this.steps.filter(matches)) this.update(step, { ...fresh, ...change, status: 'queued' });
  }

  /** A step that may begin now. It counts as active until the caller takes it out of `active`. */
  take(now: number): Step | undefined {
    const isReady = (step: Step) => !this.active.has(step) && waitLeft(step, now) === 0;
    const step = this.nextListingStep(isReady) ?? this.nextCompanyStep(isReady);
    if (step) this.active.add(step);
    return step;
  }

  /** When the first step that is waiting for a retry may begin. */
  nextRetry(now: number): number | undefined {
    let first: number | undefined;
    for (const { notBefore = 0 } of [...this.listingSteps, ...this.companySteps]) {
      if (notBefore > now) first = Math.min(first ?? notBefore, notBefore);
    }
    return first;
  }

  /** Hands over the changed steps for storing. After a failed write, `update` them again. */
  takeChanged(): Step[] {
    const steps = [...this.changed].filter((step) => this.byKey.get(step.key) === step);
    this.changed.clear();
    return steps;
  }

  private put(step: Step): void {
    this.byKey.set(step.key, step);
    const lane = isCompanyStep(step) ? this.companySteps : this.listingSteps;
    if (step.status === 'queued') lane.add(step);
    else lane.delete(step);
  }

  private nextListingStep(isReady: (step: Step) => boolean): Step | undefined {
    if ([...this.active].some((step) => !isCompanyStep(step))) return undefined;
    const [best] = [...this.listingSteps].sort((a, b) => rank(b) - rank(a) || a.order - b.order);
    return best && isReady(best) ? best : undefined;
  }

  private nextCompanyStep(isReady: (step: Step) => boolean): Step | undefined {
    for (const step of this.companySteps) {
      if (isCompanyStep(step) && this.active.size >= COMPANY_STEPS_AT_ONCE[step.kind]) return undefined;
      if (isReady(step)) return step;
    }
    return undefined;
  }
}
