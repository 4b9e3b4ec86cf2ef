import { Download, FileX, ShieldCheck } from 'lucide-preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { saveFile } from '../../lib/exchange/files';
import type { Evidence } from '../../lib/model/evidence';
import type { Receipt } from '../../lib/model/finding';
import { messageOf } from '../../lib/text/parse';
import { Button, ExternalLink } from '../shared/button';
import { EmptyState, Notice } from '../shared/notice';
import { formatTime } from '../shared/wording';
import type { OpenedPage } from './open-stored-page';
import type { PageSource } from './source-quote';
import './stored-page.css';

/** A page is saved as `.txt`, so that opening the download runs and loads nothing either. */
function saveRaw({ bytes, checksum, contentType }: Evidence): void {
  const [suffix, type] = contentType.includes('pdf') ? ['pdf', 'application/pdf'] : ['html.txt', 'text/plain'];
  saveFile(new File([bytes], `${checksum}.${suffix}`, { type }));
}

function MarkedPage({ page, receipt }: { page: OpenedPage; receipt: Receipt }) {
  const frame = useRef<HTMLElement>(null);
  const [place, setPlace] = useState<'shown' | 'unshown' | 'lost'>('shown');
  useLayoutEffect(() => frame.current?.replaceChildren(page.root), [page]);
  useLayoutEffect(() => {
    const found = page.mark(receipt);
    setPlace(typeof found === 'string' ? found : 'shown');
    const scroller = frame.current;
    if (typeof found === 'string' || !scroller) return;
    const offset = found.mark.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
    scroller.scrollTop += offset - scroller.clientHeight / 3;
    return found.unmark;
  }, [page, receipt.node, receipt.attribute, receipt.pointer, receipt.quote]);
  return (
    <>
      {place !== 'shown' && (
        <div class="stored-page-note">
          <Notice kind={place === 'lost' ? 'warning' : 'info'}>
            {place === 'lost' ? 'The stored page does not have this quote' : 'In the page’s data'}
            {receipt.pointer && (
              <>
                {' '}
                at <code>{receipt.pointer}</code>
              </>
            )}
            : <mark>{receipt.quote}</mark>
          </Notice>
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section ref={frame} class="page-copy" aria-label="Stored page" tabIndex={0} />
    </>
  );
}

/** The page that a value came from, as it was stored, with the source highlighted. It fills a flex column. */
export function StoredPage({ source }: { source: PageSource }) {
  const [opened, setOpened] = useState<{ checksum: string; page?: OpenedPage; failure?: string }>();
  const { checksum, url, receipt } = source;
  useEffect(() => {
    let wanted = true;
    import('./open-stored-page')
      .then(({ openStoredPage }) => openStoredPage(checksum))
      .then(
        (page) => wanted && setOpened({ checksum, page }),
        (error) => wanted && setOpened({ checksum, failure: messageOf(error) }),
      );
    return () => {
      wanted = false;
    };
  }, [checksum]);

  const { page, failure } = opened?.checksum === checksum ? opened : {};
  return (
    <div class="stored-page">
      <div class="stored-page-facts row">
        <div class="grow">
          <div class="truncate">
            <ExternalLink url={url} />
          </div>
          <div class="muted small">Stored {formatTime(page?.evidence.at ?? source.at)} · shown as text only</div>
        </div>
        <Button compact icon={Download} disabled={!page} onClick={() => page && saveRaw(page.evidence)}>
          Download raw
        </Button>
      </div>
      {page ? (
        <MarkedPage page={page} receipt={receipt} />
      ) : failure ? (
        <EmptyState icon={FileX} tone="red" title="The stored page cannot be shown">
          {failure}
        </EmptyState>
      ) : (
        <p class="page-copy muted">Opening the stored page…</p>
      )}
      <p class="stored-page-checksum row muted small">
        {page && <ShieldCheck role="img" aria-label="Checksum verified" />}
        SHA-256 <code>{checksum}</code>
      </p>
    </div>
  );
}
