import { Sparkles } from 'lucide-preact';
import type { Investor } from '../../lib/model/investor';
import type { Reading } from '../../lib/model/reading';
import type { Run } from '../../lib/model/run';
import { openWorkbench } from '../../lib/platform/tabs';
import { giveConsent } from '../../lib/storage/ai';
import { command } from '../shared/decide';
import type { Advice, Outcome } from '../shared/run-advice';
import { countOf } from '../shared/wording';
import type { Site } from './use-site';
import { collectPage, findPortfolio, visit } from './visit';

const NAMES_SHOWN = 3;

export const ASK_THE_AI = { label: 'Ask the AI', perform: () => collectPage({ askAi: true }) };

/** Overrules the model at the run's site, and reads the site again. That takes no call, since the model's rules are kept. */
function overrule(label: string, { url, trigger }: Run, scope: Investor['aiOverruled']): Advice['actions'][number] {
  async function perform(): Promise<void> {
    await command('overruleAi', { url, scope });
    await collectPage({ restart: true });
    if (trigger !== 'click' && visit.value.result?.kind === 'no-portfolio') await findPortfolio();
  }
  return { label, perform };
}

/** What the model has made of the site's rows, with the way back from it. */
export function aiAdvice({ run, investor, holdings }: Site): Advice | undefined {
  if (!run || run.state === 'running') return undefined;
  if (investor?.aiOverruled === 'all')
    return {
      kind: 'info',
      text: 'This site is read without the AI.',
      actions: [overrule('Use the AI', run, undefined)],
    };
  const names = holdings.flatMap(({ setAside, values }) => (setAside ? (values.name ?? []) : []));
  if (run.ai?.setAside && run.found === 0 && !investor?.aiOverruled) {
    // A refresh that meets a rejected list stores nothing, so the earlier rows stand.
    const isUnread = names.length === 0 && holdings.length > 0;
    const result = isUnread
      ? 'the list was not read again'
      : `it set aside ${countOf(names.length || run.ai.setAside, 'row')}`;
    return {
      kind: 'warning',
      text: `The AI says that these are not portfolio companies, so ${result}. Is it wrong?`,
      actions: [
        overrule('Bring them back', run, 'rows'),
        ...(run.trigger === 'click' ? [{ label: 'Find the portfolio', perform: findPortfolio }] : []),
      ],
    };
  }
  const { corrected = 0, added = 0 } = run.ai ?? {};
  const deeds = Object.entries({ corrected, added, 'set aside': names.length }).flatMap(([deed, rows]) =>
    rows > 0 ? `${deed} ${countOf(rows, 'row')}` : [],
  );
  const examples = `: ${names.slice(0, NAMES_SHOWN).join(', ')}${names.length > NAMES_SHOWN ? '…' : '.'}`;
  const text = `The AI ${new Intl.ListFormat('en-GB').format(deeds)}${names.length > 0 ? examples : '.'}`;
  const back = names.length > 0 ? [overrule(names.length > 1 ? 'Bring them back' : 'Bring it back', run, 'rows')] : [];
  const actions = [...back, overrule('Read without the AI', run, 'all')];
  return deeds.length > 0 ? { kind: 'info', text, actions } : undefined;
}

/** What came of asking about a page on which Assay itself found nothing. `others` are the other ways on. */
export function askedOutcome(
  { outcome, cause, withheld }: NonNullable<Reading['ai']>,
  others: Advice['actions'],
): Outcome {
  const base = { kind: 'info', icon: Sparkles } as const;
  if (outcome === 'needs-consent') {
    async function perform(): Promise<void> {
      await giveConsent(visit.value.tab?.url ?? '');
      await ASK_THE_AI.perform();
    }
    const text = 'This text may not be public, so it was not sent to your AI endpoint.';
    return {
      ...base,
      title: 'No portfolio on this page',
      text,
      quote: withheld,
      actions: [...others, { label: 'Send it to the AI', perform }],
    };
  }
  if (!cause)
    return {
      ...base,
      title: 'No portfolio on this page',
      text: 'The AI found none either. Nothing was stored.',
      actions: others,
    };
  const settings = { label: 'AI settings', perform: () => openWorkbench('#/settings') };
  return {
    ...base,
    kind: 'warning',
    title: 'No portfolio on this page',
    text: `AI: ${cause}`,
    actions: [...others, settings],
  };
}
