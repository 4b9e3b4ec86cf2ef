import { computed } from '@preact/signals';
import { Star } from 'lucide-preact';
import { watchlistFinder } from '../../../lib/companies/watch';
import { newsWriter, sentenceOf } from '../../../lib/exchange/news';
import type { Change } from '../../../lib/model/collection';
import { Tag, type Tone } from '../../shared/tag';
import { formatTime } from '../../shared/wording';
import type { TableColumn } from '../data-table';
import { firmNames, records } from '../library';
import { watchlists } from '../match/watchlists';
import { openRecord } from '../record-panel';
import { freshness } from './use-fresh';

export const KINDS: Record<Change['kind'], { label: string; tone: Tone }> = {
  added: { label: 'New', tone: 'green' },
  exited: { label: 'Exited', tone: 'accent' },
  changed: { label: 'Changed', tone: 'neutral' },
  removed: { label: 'Removed', tone: 'yellow' },
};

export const newsOf = computed(() => newsWriter(records.value?.rows ?? [], firmNames.value));
export const watchlistsOf = computed(() => watchlistFinder(watchlists.value ?? [], records.value?.rows ?? []));

function Kind({ change }: { change: Change }) {
  const { tone, label } = KINDS[change.kind];
  const since = 'New since your last visit';
  return (
    <>
      {freshness()(change) && <span class="fresh-mark" role="img" aria-label={since} title={since} />}
      <Tag tone={tone}>{label}</Tag>
    </>
  );
}

function Story({ change }: { change: Change }) {
  const news = newsOf.value(change);
  const lists = watchlistsOf.value(change);
  return (
    <>
      <p class="truncate" title={sentenceOf(news)}>
        {news.opening}:{' '}
        <button type="button" class="strong-link news-company" onClick={() => openRecord(change.recordId)}>
          {news.name}
        </button>
        {news.rest}
      </p>
      <p class="row small">
        {lists.length > 0 && (
          <span class="watched row" title="On this watchlist">
            <Star aria-hidden />
            <span class="truncate">{lists.join(', ')}</span>
          </span>
        )}
        <span class="grow muted truncate">{news.description}</span>
      </p>
    </>
  );
}

export const COLUMNS: TableColumn<Change>[] = [
  { key: 'kind', label: 'Change', width: 96, cell: (change) => <Kind change={change} /> },
  { key: 'news', label: 'What happened', width: 360, grows: true, cell: (change) => <Story change={change} /> },
  { key: 'at', label: 'Noticed', width: 176, cell: ({ at }) => <span class="muted numeric">{formatTime(at)}</span> },
];
