import { Bookmark, BookmarkCheck } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { SavedView } from '../../../lib/model/settings';
import { Button } from '../../shared/button';
import { command } from '../../shared/decide';
import { TextField } from '../../shared/fields';
import { Menu } from '../../shared/menu';
import { attempt, showToast } from '../../shared/toasts';
import { FormDialog } from '../form-dialog';
import { savedViews } from '../library';
import { filter, isFiltered, viewAddress } from './address';
import { choiceInWords, FILTER_NAMES, FILTERS } from './criteria';

export const currentView = (): SavedView | undefined =>
  savedViews.value.find(({ address }) => address === viewAddress.value);

async function replaceViews(views: SavedView[], done: string): Promise<void> {
  const before = savedViews.value;
  await command('saveSettings', { views });
  showToast(done, () => command('saveSettings', { views: before }));
}

function suggestedName(): string {
  const choices = FILTER_NAMES.filter(choiceInWords).map((name) =>
    name === 'holders' || !FILTERS[name].usual ? `${FILTERS[name].label} ${choiceInWords(name)}` : choiceInWords(name),
  );
  return [filter.value.search?.trim(), ...choices].filter(Boolean).join(' · ');
}

function NameDialog({ view, onClose }: { view?: SavedView; onClose(): void }) {
  const [typed, setTyped] = useState(() => view?.name ?? suggestedName());
  const name = typed.trim();
  const others = savedViews.value.filter((other) => other.name !== view?.name);
  const isTaken = others.some((other) => other.name === name);
  const views = [...others.filter((other) => other.name !== name), { name, address: viewAddress.value }];
  return (
    <FormDialog
      title={view ? 'Rename the view' : 'Save this view'}
      submit={isTaken ? 'Replace' : 'Save'}
      ready={name !== ''}
      onSubmit={() => replaceViews(views, `Saved the view “${name}”.`)}
      onClose={onClose}
    >
      <TextField
        label="Name"
        autofocus
        value={typed}
        hint={
          isTaken ? 'A view has this name already.' : 'It keeps the filters and the order, and shows in the sidebar.'
        }
        onChange={setTyped}
      />
    </FormDialog>
  );
}

export function SaveView() {
  const [naming, setNaming] = useState<{ view?: SavedView }>();
  const view = currentView();
  const remove = () =>
    attempt(() =>
      replaceViews(
        savedViews.value.filter((other) => other !== view),
        `Deleted the view “${view?.name}”.`,
      ),
    );
  const actions = [
    { label: 'Rename…', onSelect: () => setNaming({ view }) },
    { label: 'Delete the view', danger: true, onSelect: remove },
  ];
  return (
    <>
      {view && <Menu label="Saved" icon={BookmarkCheck} items={actions} />}
      {!view && isFiltered.value && (
        <Button icon={Bookmark} onClick={() => setNaming({})}>
          Save view
        </Button>
      )}
      {naming && <NameDialog view={naming.view} onClose={() => setNaming(undefined)} />}
    </>
  );
}
