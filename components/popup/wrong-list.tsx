import { ChevronLeft, ChevronRight, MousePointerClick, SearchX } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { ListChoice, ListSummary } from '../../lib/model/lists';
import { highlightList, listsInTab } from '../../lib/platform/tab-calls';
import { countOf } from '../../lib/text/counts';
import { Button, IconButton } from '../shared/button';
import { command } from '../shared/decide';
import { EmptyState } from '../shared/notice';
import { Tag } from '../shared/tag';
import { attempt, showToast } from '../shared/toasts';
import { ListColumns } from './list-columns';
import { POINT_AT_COMPANY } from './outcome';
import { Sheet } from './sheet';
import { collectPage } from './visit';

type Columns = ListChoice[number]['columns'];

interface WrongListProps {
  tab: { id: number; url?: string };
  /** The site's override, if it has one. */
  saved?: ListChoice;
  /** No list here is the portfolio. */
  onNone: () => Promise<unknown>;
  onBack: () => void;
}

async function collectWith(url: string, choice: ListChoice | undefined): Promise<void> {
  await command('saveChoice', { url, choice: choice ?? null });
  await collectPage({ restart: true });
}

/** Lets the user say which of the page's lists is the portfolio, and which column is which field. */
export function WrongList({ tab, saved, onNone, onBack }: WrongListProps) {
  const [lists, setLists] = useState<ListSummary[]>();
  const [index, setIndex] = useState(0);
  const [edits, setEdits] = useState<Record<string, Columns>>({});
  const list = lists?.[index];
  useEffect(() => void listsInTab(tab.id, saved).then(setLists), [tab.id]);
  useEffect(() => void (list && highlightList(tab.id, list.key)), [list]);

  const columnsOf = (key: string): Columns => ({ ...saved?.find((each) => each.key === key)?.columns, ...edits[key] });
  function save(chosen: ListSummary[] | undefined) {
    const { url = '' } = tab;
    onBack();
    void attempt(async () => {
      await collectWith(
        url,
        chosen?.map(({ key }) => ({ key, columns: columnsOf(key) })),
      );
      showToast(chosen ? 'Saved for this site.' : 'Assay chooses the list again.', () => collectWith(url, saved));
    });
  }

  const inUse = lists?.filter(({ chosen }) => chosen) ?? [];
  const dismiss = () => {
    onBack();
    void attempt(onNone);
  };
  const none = <Button onClick={dismiss}>None of these</Button>;
  const tools = (
    <>
      {saved && (
        <Button variant="quiet" compact onClick={() => save(undefined)}>
          Forget my choice
        </Button>
      )}
      <Button variant="quiet" compact icon={MousePointerClick} onClick={() => attempt(POINT_AT_COMPANY.perform)}>
        {POINT_AT_COMPANY.label}
      </Button>
    </>
  );
  return (
    <Sheet label="Choose the list" tools={tools} onBack={onBack}>
      {lists?.length === 0 && (
        <EmptyState icon={SearchX} title="This page has no lists" actions={none}>
          Go to the page that lists the companies, and click Assay there.
        </EmptyState>
      )}
      {lists && list && (
        <>
          <div class="list-stepper row">
            <div class="grow" aria-live="polite">
              <div class="row">
                <h2 class="truncate">{list.heading ?? (list.source === 'data' ? 'Embedded data' : 'Untitled list')}</h2>
                {list.chosen ? <Tag tone="accent">In use</Tag> : list.against && <Tag>Looks like {list.against}</Tag>}
              </div>
              <p class="muted small truncate">
                {countOf(list.rows, 'row')}
                {list.names.length > 0 && `: ${list.names.join(', ')}`}
              </p>
            </div>
            <IconButton
              icon={ChevronLeft}
              label="Previous list"
              onClick={() => setIndex((index || lists.length) - 1)}
            />
            <span class="muted small numeric">
              {index + 1} of {lists.length}
            </span>
            <IconButton icon={ChevronRight} label="Next list" onClick={() => setIndex((index + 1) % lists.length)} />
          </div>
          <ListColumns
            list={list}
            uses={columnsOf(list.key)}
            onChange={(uses) => setEdits({ ...edits, [list.key]: uses })}
          />
          <div class="sheet-foot row">
            {none}
            <span class="grow" />
            {inUse.some((other) => other !== list) && (
              <Button onClick={() => save(list.chosen ? [list] : [...inUse, list])}>
                {list.chosen ? 'Use only this' : 'Add this list'}
              </Button>
            )}
            <Button
              variant="primary"
              disabled={list.chosen && Object.keys(edits).length === 0}
              onClick={() => save(list.chosen ? inUse : [list])}
            >
              {list.chosen ? 'Save columns' : 'Use this list'}
            </Button>
          </div>
        </>
      )}
    </Sheet>
  );
}
