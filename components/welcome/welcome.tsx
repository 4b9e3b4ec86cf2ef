import { Check, Pin, Puzzle } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { isPinned } from '../../lib/platform/welcome';
import { Button } from '../shared/button';
import { Tag } from '../shared/tag';
import { attempt, Toasts } from '../shared/toasts';
import { collectFirms } from '../workbench/firms/firm-actions';
import { useFirmList } from '../workbench/firms/use-firm-list';
import './welcome.css';

/** The browser's menu takes the focus while the user pins, and gives it back afterwards. */
function usePinned(): boolean {
  const [pinned, setPinned] = useState(false);
  useEffect(() => {
    const look = () => void isPinned().then(setPinned);
    look();
    addEventListener('focus', look);
    return () => removeEventListener('focus', look);
  }, []);
  return pinned;
}

export function Welcome() {
  const pinned = usePinned();
  const { firms, fields, submit } = useFirmList(4);
  const collect = (event: Event) => {
    event.preventDefault();
    void attempt(() => collectFirms({ firms }).then(() => location.assign('/workbench.html#/firms')));
  };
  return (
    <main class="welcome stack">
      <header class="stack">
        <img src="/icon.svg" alt="" width={44} height={44} />
        <h1>Welcome to Assay</h1>
        <p class="muted">Venture and private-equity portfolios, collected in one click and kept in this browser.</p>
      </header>
      <section class="stack">
        <h2 class="row">
          Pin the button
          {pinned && (
            <Tag tone="green">
              <Check aria-hidden /> Pinned
            </Tag>
          )}
        </h2>
        <p>
          Click <Puzzle aria-hidden /> <strong>Extensions</strong> beside the address bar, then{' '}
          {import.meta.env.FIREFOX ? 'the cog beside Assay and' : <Pin aria-hidden />} <strong>Pin</strong>
          {import.meta.env.FIREFOX ? '' : ' beside Assay'}. From then on, one click on a firm’s site collects its
          portfolio.
        </p>
      </section>
      <form class="stack" onSubmit={collect}>
        <h2>Start with the firms that you follow</h2>
        {fields}
        <p class="row">
          <Button type="submit" variant="primary" disabled={firms.length === 0}>
            {submit}
          </Button>
          <span class="grow" />
          <a href="/workbench.html#/backup">Restore a backup</a>
          <a href="/workbench.html">Open the workbench</a>
        </p>
      </form>
      <Toasts />
    </main>
  );
}
