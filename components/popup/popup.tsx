import { Download, ListRestart, ScrollText } from 'lucide-preact';
import { render } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../shared/button';
import { RunAccount } from '../shared/run-account';
import { attempt, Toasts } from '../shared/toasts';
import { Header } from './header';
import { HoldingList } from './holding-list';
import { NoRecords } from './no-records';
import { RecordView } from './record-view';
import { Sheet } from './sheet';
import { Status } from './status';
import { useSite } from './use-site';
import { steerFromPopup } from './visit';
import { WrongList } from './wrong-list';

type View = 'report' | 'wrong-list' | { recordId: string };

async function exportRecords(investorId: string): Promise<void> {
  const { exportCsv } = await import('../../lib/exchange/export');
  await exportCsv(investorId);
}

function Popup() {
  const site = useSite();
  const { investor, run, holdings, tab, pending } = site;
  const [view, setView] = useState<View>();
  const back = () => setView(undefined);
  const toggle = (other: View) => setView(view === other ? undefined : other);
  return (
    <main class="popup" aria-busy={pending === 'reading' || pending === 'finding'}>
      <Header site={site} />
      <Status site={site} quiet={view !== undefined} onReport={() => setView('report')} />
      <div class="popup-body">
        {holdings.length > 0 ? (
          <HoldingList
            holdings={holdings}
            covered={view !== undefined}
            onOpen={({ id }) => setView({ recordId: id })}
          />
        ) : (
          !view && <NoRecords site={site} />
        )}
        {typeof view === 'object' && (
          <RecordView site={site} id={view.recordId} onOpen={(recordId) => setView({ recordId })} onBack={back} />
        )}
        {view === 'report' && run && (
          <Sheet label="Report" onBack={back}>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
            <div class="sheet-body" tabIndex={0}>
              <RunAccount run={run} steer={steerFromPopup} />
            </div>
          </Sheet>
        )}
        {view === 'wrong-list' && tab && <WrongList tab={tab} saved={investor?.choice} onBack={back} />}
      </div>
      {investor && (
        <footer class="popup-foot row">
          <Button variant="quiet" icon={ListRestart} onClick={() => toggle('wrong-list')}>
            Wrong list?
          </Button>
          <Button variant="quiet" icon={ScrollText} disabled={!run} onClick={() => toggle('report')}>
            Report
          </Button>
          <span class="grow" />
          <Button
            variant={view === 'wrong-list' ? undefined : 'primary'}
            icon={Download}
            disabled={holdings.every(({ rejected }) => rejected)}
            onClick={() => attempt(() => exportRecords(investor.id))}
          >
            Export CSV
          </Button>
        </footer>
      )}
      <Toasts />
    </main>
  );
}

/** Takes over the page's `<main>`, which is busy from the first paint. */
export function showPopup(body: HTMLElement): void {
  render(<Popup />, body);
}
