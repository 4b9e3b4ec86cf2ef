import type { Investor } from '../../lib/model/investor';
import type { Run } from '../../lib/model/run';
import { countOf } from '../../lib/text/counts';
import { command } from '../shared/decide';
import type { Advice } from '../shared/run-advice';
import { FIND_PORTFOLIO } from './outcome';
import type { Site } from './use-site';
import { collectPage, findPortfolio, visit } from './visit';

const NAMES_SHOWN = 3;

/** Overrules the model at the run's site, and reads the site again. That takes no call, since the model's rules are kept. */
function overrule(label: string, { url, trigger }: Run, scope: Investor['aiOverruled']): Advice['actions'][number] {
  async function perform(): Promise<void> {
    await command('overruleAi', { url, scope });
    await collectPage({ restart: true });
    if (trigger !== 'click' && visit.value.result?.kind === 'no-portfolio') await findPortfolio();
  }
  return { label, perform };
}

/** What the model changed in the site's rows, and how to undo that. */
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
      actions: [overrule('Bring them back', run, 'rows'), ...(run.trigger === 'click' ? [FIND_PORTFOLIO] : [])],
    };
  }
  const { corrected = 0, added = 0 } = run.ai ?? {};
  const changes = Object.entries({ corrected, added, 'set aside': names.length }).flatMap(([verb, rows]) =>
    rows > 0 ? `${verb} ${countOf(rows, 'row')}` : [],
  );
  const examples = `: ${names.slice(0, NAMES_SHOWN).join(', ')}${names.length > NAMES_SHOWN ? '…' : '.'}`;
  const text = `The AI ${new Intl.ListFormat('en-GB').format(changes)}${names.length > 0 ? examples : '.'}`;
  const back = names.length > 0 ? [overrule(names.length > 1 ? 'Bring them back' : 'Bring it back', run, 'rows')] : [];
  const actions = [...back, overrule('Read without the AI', run, 'all')];
  return changes.length > 0 ? { kind: 'info', text, actions } : undefined;
}
