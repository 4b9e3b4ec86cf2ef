import { signal } from '@preact/signals';
import { Star } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { CompanyTable } from '../../../lib/exchange/lists/company-list';
import { watchlistOf } from '../../../lib/exchange/lists/watchlist';
import type { Watchlist } from '../../../lib/model/watchlist';
import { watch } from '../../../lib/storage/database';
import { allWatchlists } from '../../../lib/storage/watchlists';
import { Button } from '../../shared/button';
import { command } from '../../shared/decide';
import { TextField } from '../../shared/fields';
import { Menu } from '../../shared/menu';
import { attempt, showFailure, showToast } from '../../shared/toasts';
import { FormDialog } from '../form-dialog';
import { goTo } from '../route';

/** By name. Undefined until read. */
export const watchlists = signal<Watchlist[] | undefined>(undefined);

export function followWatchlists(): () => void {
  const show = (found: Watchlist[]) => {
    watchlists.value = found;
  };
  return watch(allWatchlists, show, showFailure);
}

/** Stores a watchlist, in place of the one with its id, and offers to undo that. */
export async function saveWatchlist(watchlist: Watchlist, done: string): Promise<void> {
  const { id } = watchlist;
  const before = watchlists.value?.find((each) => each.id === id);
  await command('saveWatchlist', watchlist);
  watchlists.value = await allWatchlists();
  showToast(done, () => (before ? command('saveWatchlist', before) : command('deleteWatchlist', { id })));
}

async function deleteWatchlist(watchlist: Watchlist): Promise<void> {
  await command('deleteWatchlist', { id: watchlist.id });
  goTo({ screen: 'match' });
  showToast(`Deleted the watchlist “${watchlist.name}”.`, () => command('saveWatchlist', watchlist));
}

interface NameDialogProps {
  list: CompanyTable;
  suggested: string;
  /** The watchlist that is renamed. */
  own?: Watchlist;
  onSaved?(): void;
  onClose(): void;
}

function NameDialog({ list, suggested, own, onSaved, onClose }: NameDialogProps) {
  const [typed, setTyped] = useState(suggested);
  const name = typed.trim();
  const namesake = watchlists.value?.find((other) => other.name === name && other.id !== own?.id);
  async function save(): Promise<void> {
    const id = own?.id ?? namesake?.id ?? crypto.randomUUID();
    await saveWatchlist(watchlistOf(list, id, name), `Saved the watchlist “${name}”.`);
    goTo({ screen: 'match', list: id });
    onSaved?.();
  }
  return (
    <FormDialog
      title={own ? 'Rename the watchlist' : 'Keep as a watchlist'}
      submit={namesake && !own ? 'Replace' : 'Save'}
      ready={name !== '' && !(own && namesake)}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label="Name"
        autofocus
        value={typed}
        hint={
          namesake
            ? 'A watchlist has this name already.'
            : 'It shows in the sidebar, and changes to its companies come first. It adds nothing to any firm.'
        }
        onChange={setTyped}
      />
    </FormDialog>
  );
}

/** Keeps a list as a watchlist or, with `own`, renames or deletes that one. */
export function WatchlistControl(props: Omit<NameDialogProps, 'onClose'>) {
  const { own } = props;
  const [naming, setNaming] = useState(false);
  return (
    <>
      {own ? (
        <Menu
          label="Watchlist"
          icon={Star}
          items={[
            { label: 'Rename…', onSelect: () => setNaming(true) },
            { label: 'Delete the watchlist', danger: true, onSelect: () => attempt(() => deleteWatchlist(own)) },
          ]}
        />
      ) : (
        <Button icon={Star} onClick={() => setNaming(true)}>
          Keep as a watchlist
        </Button>
      )}
      {naming && <NameDialog {...props} onClose={() => setNaming(false)} />}
    </>
  );
}
