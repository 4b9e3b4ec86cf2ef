import { FileText, UserRound } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { FIELD_NAMES, type Field } from '../../lib/model/fields';
import type { HoldingDetail, ValueSource } from '../../lib/model/record';
import { formatAgo, shortUrl } from '../shared/wording';

export type PageSource = Extract<ValueSource, { by: 'page' }>;

/** A field, and one of the places that state it. */
export interface Citation {
  field: Field;
  source: PageSource;
}

/** The page source of the wanted field. Without one, that of a disputed field or of the first field that has any. */
export function firstCitation({ sources, disputedFields }: HoldingDetail, wanted?: Field): Citation | undefined {
  for (const field of wanted ? [wanted] : [...disputedFields, ...FIELD_NAMES]) {
    const source = sources[field]?.find((each) => each.by === 'page');
    if (source) return { field, source };
  }
  return undefined;
}

function isSamePlace(one: PageSource, other: PageSource | undefined): boolean {
  return one.checksum === other?.checksum && JSON.stringify(one.receipt) === JSON.stringify(other.receipt);
}

interface SourceQuoteProps {
  source: ValueSource;
  /** A page of the record's own site, whose host need not be repeated. */
  home?: string;
  /** The source whose page is on show. */
  shown?: PageSource;
  onShow: (source: PageSource) => void;
}

function pageLabel(url: string, home = ''): string {
  const [page, host] = [shortUrl(url), shortUrl(home).split('/')[0]];
  return page.startsWith(`${host}/`) ? page.slice(page.indexOf('/')) : page;
}

/** The words on the page and the page's address, as a button that opens the stored page. */
export function SourceQuote({ source, home, shown, onShow }: SourceQuoteProps) {
  const button = useRef<HTMLButtonElement>(null);
  const current = source.by === 'page' && isSamePlace(source, shown);
  useEffect(() => {
    if (current) button.current?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  if (source.by === 'person') {
    return (
      <span class="source-quote">
        <UserRound aria-hidden /> Entered by hand {formatAgo(source.at)}
      </span>
    );
  }
  return (
    <button
      ref={button}
      type="button"
      class="source-quote"
      title={`“${source.receipt.quote}”\nShow in the stored copy of ${source.url}`}
      aria-current={current}
      onClick={() => onShow(source)}
    >
      <FileText aria-hidden />
      <span class="truncate">“{source.receipt.quote}”</span>
      <span class="source-page truncate">{pageLabel(source.url, home)}</span>
    </button>
  );
}
