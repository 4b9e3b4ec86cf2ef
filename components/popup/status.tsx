import { openWorkbench } from '../../lib/platform/tabs';
import { countOf } from '../../lib/text/counts';
import { type Advice, AdviceNotice, runAdvice } from '../shared/run-advice';
import { aiAdvice } from './ai-advice';
import { BackupOffer } from './backup-offer';
import { FIND_PORTFOLIO, outcomeAdvice } from './outcome';
import { RunProgress } from './run-progress';
import type { View } from './sheets';
import type { Site } from './use-site';
import { controlFromPopup } from './visit';

const ACTIVITIES = { reading: 'Reading this page', finding: 'Looking for the portfolio', resuming: 'Working' };

function heldDropAdvice({ investor }: Site): Advice | undefined {
  if (!investor?.heldDrop) return undefined;
  const review = () => openWorkbench(`#/review?${new URLSearchParams({ investor: investor.id })}`);
  return {
    kind: 'warning',
    text: `The site no longer lists ${countOf(investor.heldDrop.recordIds.length, 'company', 'companies')}. That is too many to remove without your word.`,
    actions: [{ label: 'Review the drop', perform: review }],
  };
}

/** All that the user should know of the click and of the site's run, the most pressing first. */
function siteAdvice(site: Site, onOpen: (view: View) => void): Advice[] {
  const { run } = site;
  const ofRun = run ? runAdvice(run, controlFromPopup) : [];
  if (run?.unnamed) ofRun[0]?.actions.push({ label: 'Name them', perform: async () => onOpen('unnamed') });
  if (run?.notices.some(({ kind }) => kind === 'one-company')) ofRun[0]?.actions.push(FIND_PORTFOLIO);
  return [outcomeAdvice(site), ...ofRun, heldDropAdvice(site)].filter((advice) => advice !== undefined);
}

interface StatusProps {
  site: Site;
  /** Leaves the room to another view. The progress stays. */
  quiet: boolean;
  onOpen: (view: View) => void;
}

/** The work under way, the one thing that most needs the user, and what the AI did. The report has the rest. */
export function Status({ site, quiet, onOpen }: StatusProps) {
  const { run, pending, holdings } = site;
  const running = run?.state === 'running';
  const isShown = !quiet && !pending && holdings.length > 0;
  const ofAi = isShown ? aiAdvice(site) : undefined;
  // Where the model has rejected the whole list, that is all there is to say.
  const [first, ...others] = isShown && ofAi?.kind !== 'warning' ? siteAdvice(site, onOpen) : [];
  const hasDetails = run && (others.length > 0 || run.failures.length > 0);
  const details = {
    label: others.length > 0 ? `${others.length} more` : 'See why',
    perform: async () => onOpen('report'),
  };
  return (
    <div class="popup-status stack">
      {(running || pending) && (
        <RunProgress
          run={running ? run : undefined}
          fallback={ACTIVITIES[pending ?? (run?.trigger === 'find' ? 'finding' : 'resuming')]}
        />
      )}
      {first && <AdviceNotice advice={hasDetails ? { ...first, actions: [...first.actions, details] } : first} />}
      {ofAi && <AdviceNotice advice={ofAi} />}
      {!first && !ofAi && !running && isShown && <BackupOffer holdings={holdings} />}
    </div>
  );
}
