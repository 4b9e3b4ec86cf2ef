import { isFrontPage } from '../../discovery/portfolio/front-page';
import type { Reading } from '../../model/reading';
import type { Notice, Run } from '../../model/run';
import type { Step } from '../../model/step';
import { aiUsageOf } from '../../storage/ai';
import { isCompanyStep, isSearch } from '../queue/queue';
import type { Crawl } from './crawl';

const TRACES_KEPT = { listing: 5, company: 3 };

const NOTICES = {
  'ai-consent': 'This text may not be public, so it was not sent to your AI endpoint.',
  'choice-missed': 'The list that you chose is no longer on the page, so Assay chose one itself.',
};

function addNotice(run: Run, kind: keyof typeof NOTICES & Notice['kind'], preview?: string): void {
  if (!run.notices.some((known) => known.kind === kind)) run.notices.push({ kind, text: NOTICES[kind], preview });
}

async function noteAi({ run, queue }: Crawl, step: Step, ai: NonNullable<Reading['ai']>): Promise<void> {
  const { calls, inputTokens, outputTokens, stopped } = await aiUsageOf(run.id);
  const rejected = ai.setAside?.length ?? 0;
  // A company whose own page is rejected keeps its row, and loses that page's values.
  const [emptied, setAside] = isCompanyStep(step) ? [Math.min(rejected, 1), 0] : [0, rejected];
  run.ai = {
    calls: Math.max(calls, run.ai?.calls ?? 0),
    tokens: Math.max(inputTokens + outputTokens, run.ai?.tokens ?? 0),
    dropped: (run.ai?.dropped ?? 0) + ai.dropped,
    cause: stopped ?? run.ai?.cause ?? ai.cause,
    halted: stopped !== undefined,
    corrected: (run.ai?.corrected ?? 0) + (ai.corrected?.length ?? 0) + emptied,
    added: (run.ai?.added ?? 0) + (ai.added ?? 0),
    setAside: (run.ai?.setAside ?? 0) + setAside,
  };
  queue.update(step, { needsConsent: ai.outcome === 'needs-consent' });
  if (step.needsConsent) addNotice(run, 'ai-consent', ai.withheld);
}

/** Keeps with the run what the user may want to know of a reading: its trace, its lists and how the AI fared. */
export async function noteReading(crawl: Crawl, step: Step, reading: Reading): Promise<void> {
  const { run } = crawl;
  const others = run.traces.filter(({ url }) => url !== reading.url);
  if (others.length < TRACES_KEPT.listing + (isCompanyStep(step) ? TRACES_KEPT.company : 0)) {
    run.traces = [...others, { url: reading.url, steps: reading.trace }];
  }
  const isFirstList = !run.portfolioUrl || (isFrontPage(run.portfolioUrl) && isSearch(step) && step.entry);
  // The model may take other lists of the first page than the local tiers did.
  const isModelsChoice = reading.ai !== undefined && reading.url === run.portfolioUrl && reading.listKeys.length > 0;
  if (!isCompanyStep(step) && reading.kind === 'listing' && (isFirstList || isModelsChoice)) {
    run.listKeys = reading.listKeys;
    if (reading.choiceMissed) addNotice(run, 'choice-missed');
  }
  if (reading.ai) await noteAi(crawl, step, reading.ai);
}
