import { signal } from '@preact/signals';
import { FileUp, FileX, ScanSearch, X } from 'lucide-preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type CompanyTable, readCompanyList } from '../../../lib/exchange/lists/company-list';
import { openWatchlist, watchlistOf } from '../../../lib/exchange/lists/watchlist';
import type { Watchlist } from '../../../lib/model/watchlist';
import { Button, FileButton } from '../../shared/button';
import { TextField } from '../../shared/fields';
import { EmptyState, Notice } from '../../shared/notice';
import { attempt } from '../../shared/toasts';
import { goTo, route } from '../route';
import { Screen } from '../screen';
import { type GivenList, LIST_FILES, openListFile, useReading } from '../use-reading';
import { Matches } from './matches';
import { saveWatchlist, WatchlistControl, watchlists } from './watchlists';
import './match.css';

const TITLE = 'Match my list';

type Draft = GivenList & Partial<Pick<CompanyTable, 'roles'>>;

/** The list that is not kept. It outlives the screen, so that the user can look at a firm and come back. */
const given = signal<Draft | undefined>(undefined);
const give = (list?: Draft) => {
  given.value = list;
};

async function takeFile(file: File): Promise<void> {
  give(await openListFile(file));
  goTo({ screen: 'match' });
}

/** Takes a file that is dropped anywhere in the window, which the browser would otherwise open in place of this page. */
function useDroppedFile(): void {
  useEffect(() => {
    const stop = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) void takeFile(file);
    };
    addEventListener('dragover', onDrag, { signal: stop.signal });
    addEventListener('drop', onDrag, { signal: stop.signal });
    return () => stop.abort();
  }, []);
}

function AskForList({ error }: { error?: string }) {
  const [text, setText] = useState('');
  const choose = (
    <FileButton variant="primary" icon={FileUp} accept={LIST_FILES} onFile={takeFile}>
      Choose an Excel, CSV or text file
    </FileButton>
  );
  return (
    <Screen title={TITLE}>
      <div class="list-intake stack">
        {error && <Notice kind="error">{error}</Notice>}
        <EmptyState icon={ScanSearch} tone="accent" title="Drop a list of companies here" actions={choose}>
          You get it back with all its columns, plus which of your firms back each company and since when. It stays in
          this browser.
        </EmptyState>
        <TextField
          label="Or paste names, websites or cells"
          rows={6}
          value={text}
          placeholder={'Quietwork\nbrine.example'}
          onChange={setText}
        />
        <p>
          <Button disabled={!text.trim()} onClick={() => give({ name: 'Pasted list', source: text })}>
            Match these
          </Button>
        </p>
      </div>
    </Screen>
  );
}

function GivenMatches() {
  const { name = '', source = '', failure, roles } = given.value ?? {};
  const {
    result,
    error = failure,
    setRoles,
  } = useReading(source, (list, chosen?: Draft['roles']) => readCompanyList(list, chosen ?? roles));
  const choose = (next: CompanyTable['roles']) => {
    setRoles(next);
    give({ name, source, roles: next });
  };
  if (!result) return <AskForList error={name && `${name}: ${error ?? 'The list has no rows.'}`} />;
  return (
    <Matches title={name} list={result} showsColumns onRoles={choose}>
      <Button variant="quiet" icon={X} onClick={() => give()}>
        Close the list
      </Button>
      <WatchlistControl list={result} suggested={name.replace(/\.\w{2,4}$/, '')} onSaved={give} />
    </Matches>
  );
}

function WatchedMatches({ watchlist }: { watchlist: Watchlist }) {
  const { id, name, table } = watchlist;
  const list = useMemo(() => openWatchlist(watchlist), [table]);
  const change = (roles: typeof list.roles) =>
    attempt(() => saveWatchlist(watchlistOf({ ...list, roles }, id, name), `Changed how “${name}” is read.`));
  return (
    <Matches title={name} list={list} onRoles={change}>
      <WatchlistControl list={list} suggested={name} own={watchlist} />
    </Matches>
  );
}

export function MatchScreen() {
  useDroppedFile();
  const { list } = route.value;
  if (!list) return <GivenMatches />;
  const watchlist = watchlists.value?.find(({ id }) => id === list);
  if (watchlist) return <WatchedMatches key={list} watchlist={watchlist} />;
  return (
    <Screen title={TITLE} busy={!watchlists.value}>
      {watchlists.value && <EmptyState icon={FileX} title="This watchlist has been deleted" />}
    </Screen>
  );
}
