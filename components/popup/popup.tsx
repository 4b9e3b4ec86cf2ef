import { Download, ListRestart, ScrollText } from 'lucide-preact';
import { render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { askWorker } from '../../lib/platform/messages';
import { Button } from '../shared/button';
import { attempt, showFailure, Toasts } from '../shared/toasts';
import { Header } from './header';
import { HoldingList } from './holding-list';
import { NoRecords } from './no-records';
import { outcomeOf } from './outcome';
import type { Sheets, View } from './sheets';
import { Status } from './status';
import { useSite } from './use-site';

async function exportRecords(investorId: string): Promise<void> {
  const [{ exportCsv }] = await Promise.all([import('../../lib/exchange/export'), askWorker('ageRecords', {})]);
  await exportCsv(investorId);
}

/** What the popup adds from other firms' records. It is loaded once the click has been answered, and so cannot slow it. */
function useSiteNotes(isAnswered: boolean) {
  const [notes, setNotes] = useState<typeof import('./site-notes')>();
  useEffect(() => {
    if (isAnswered) import('./site-notes').then(setNotes, showFailure);
  }, [isAnswered]);
  return notes;
}

function Popup() {
  const site = useSite();
  const { investor, run, holdings, pending } = site;
  const notes = useSiteNotes(!pending);
  const [view, setView] = useState<View>();
  const [sheets, setSheets] = useState<{ Sheets: typeof Sheets }>();
  const open = (wanted: View) =>
    attempt(async () => {
      setSheets(await import('./sheets'));
      setView(wanted === view ? undefined : wanted);
    });
  return (
    <main class="popup" aria-busy={pending === 'reading' || pending === 'finding'} data-outcome={outcomeOf(site)}>
      <Header site={site} />
      <Status site={site} quiet={view !== undefined} onOpen={open} />
      {notes && site.tab?.url && holdings.length === 0 && !view && <notes.Holders url={site.tab.url} />}
      <div class="popup-body">
        {holdings.length > 0 ? (
          <HoldingList
            holdings={holdings}
            unsaved={!investor}
            covered={view !== undefined}
            onOpen={({ id }) => open({ recordId: id })}
          />
        ) : (
          !view && <NoRecords site={site} />
        )}
        {view && sheets && <sheets.Sheets site={site} view={view} onView={setView} />}
      </div>
      {notes && !view && <notes.UnseenChanges />}
      {investor && (
        <footer class="popup-foot row">
          <Button variant="quiet" icon={ListRestart} onClick={() => open('wrong-list')}>
            Wrong list?
          </Button>
          <Button variant="quiet" icon={ScrollText} disabled={!run} onClick={() => open('report')}>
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
