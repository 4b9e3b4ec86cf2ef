import { openWorkbench } from '../../lib/platform/tabs';
import { type Advice, AdviceNotice, runAdvice } from '../shared/run-advice';
import { countOf } from '../shared/wording';
import { BackupOffer } from './backup-offer';
import { outcomeAdvice } from './outcome';
import { RunProgress } from './run-progress';
import type { Site } from './use-site';
import { controlFromPopup } from './visit';

const ORDERS = { reading: 'Reading this page', finding: 'Looking for the portfolio', resuming: 'Working' };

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
function siteAdvice(site: Site): Advice[] {
  const ofRun = site.run ? runAdvice(site.run, controlFromPopup) : [];
  return [outcomeAdvice(site), ...ofRun, heldDropAdvice(site)].filter((advice) => advice !== undefined);
}

interface StatusProps {
  site: Site;
  /** Leaves the room to another view. The progress stays. */
  quiet: boolean;
  onReport: () => void;
}

/** The work under way, and the one thing that most needs the user. The report has the rest. */
export function Status({ site, quiet, onReport }: StatusProps) {
  const { run, pending, holdings } = site;
  const running = run?.state === 'running';
  const [first, ...others] = quiet || pending || holdings.length === 0 ? [] : siteAdvice(site);
  const hasDetails = run && (others.length > 0 || run.failures.length > 0);
  const details = { label: others.length > 0 ? `${others.length} more` : 'See why', perform: async () => onReport() };
  return (
    <div class="popup-status stack">
      {(running || pending) && (
        <RunProgress
          run={running ? run : undefined}
          fallback={ORDERS[pending ?? (run?.trigger === 'find' ? 'finding' : 'resuming')]}
        />
      )}
      {first && <AdviceNotice advice={hasDetails ? { ...first, actions: [...first.actions, details] } : first} />}
      {!first && !running && !pending && !quiet && holdings.length > 0 && <BackupOffer holdings={holdings} />}
    </div>
  );
}
