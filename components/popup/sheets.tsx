import { samePage } from '../../lib/text/addresses';
import { RunAccount } from '../shared/run-account';
import { RecordView } from './record-view';
import { Sheet } from './sheet';
import { UnnamedCards } from './unnamed-cards';
import type { Site } from './use-site';
import { controlFromPopup, dismissList } from './visit';
import { WrongList } from './wrong-list';
import './sheet.css';

export type View = 'report' | 'wrong-list' | 'unnamed' | { recordId: string };

interface SheetsProps {
  site: Site;
  view: View;
  /** Without a view, back to the list. */
  onView: (view?: View) => void;
}

/** The views that lie over the list. They are loaded apart, since the first rows need none of their code. */
export function Sheets({ site, view, onView }: SheetsProps) {
  const { tab, investor, run } = site;
  const back = () => onView();
  if (typeof view === 'object') {
    return <RecordView site={site} id={view.recordId} onOpen={(recordId) => onView({ recordId })} onBack={back} />;
  }
  if (view === 'unnamed') return run ? <UnnamedCards run={run} onBack={back} /> : null;
  if (view === 'wrong-list') {
    // The wrong rows may have come from another page, to which a search led.
    const isFromHere = site.holdings.some(({ sourceUrl = '' }) => samePage(sourceUrl, tab?.url ?? ''));
    const listUrl = isFromHere ? tab?.url : (run?.portfolioUrl ?? tab?.url);
    const dismiss = async () => investor && listUrl && dismissList(investor, listUrl);
    return tab ? <WrongList tab={tab} saved={investor?.choice} onNone={dismiss} onBack={back} /> : null;
  }
  return (
    <Sheet label="Report" onBack={back}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="sheet-body" tabIndex={0}>
        {run && <RunAccount run={run} control={controlFromPopup} />}
      </div>
    </Sheet>
  );
}
