import { Columns3, Download } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { exportMatches } from '../../../lib/exchange/export-matches';
import { saveFile } from '../../../lib/exchange/files';
import { FORMATS, type TableFormat } from '../../../lib/exchange/formats';
import { COMPANY_ROLES, type CompanyTable, companyIn } from '../../../lib/exchange/lists/company-list';
import { backedSince, type MatchedRow, matchList, noteOn } from '../../../lib/exchange/matched-sheet';
import { countOf, formatNumber } from '../../../lib/text/counts';
import { Button } from '../../shared/button';
import { Menu } from '../../shared/menu';
import { Notice } from '../../shared/notice';
import { Tag } from '../../shared/tag';
import { attempt, showToast } from '../../shared/toasts';
import { ColumnPreview } from '../column-preview';
import { InvestorChips, text } from '../companies/cells';
import { CompanyOrRecordPanel } from '../companies/company-panel';
import { DataTable, type TableColumn } from '../data-table';
import { companies, firmNames, firms, records } from '../library';
import { amendRoute, route } from '../route';
import { Screen } from '../screen';

const ROW_HEIGHT = 36;
const BACKERS_WIDTH = 260;

const VIEWS: Record<string, (match: MatchedRow) => boolean> = {
  All: () => true,
  Matched: ({ by }) => by !== undefined,
  'By name only': ({ by }) => by === 'name',
  'Not matched': ({ by }) => by === undefined,
};

function Backers({ companies: [first, ...others] }: MatchedRow) {
  if (!first) return null;
  const holdings = [first, ...others].flatMap((company) => company.holdings);
  return <InvestorChips row={first} holdings={holdings} width={BACKERS_WIDTH} />;
}

function MatchedBy({ by }: MatchedRow) {
  if (!by) return <span class="muted">No match</span>;
  return by === 'domain' ? <Tag tone="green">Website</Tag> : <Tag tone="yellow">Name only</Tag>;
}

function columnsOf({ roles }: CompanyTable): TableColumn<MatchedRow>[] {
  const nameCell = ({ row, companies: [found] }: MatchedRow) => {
    const { name, domain } = companyIn(row, roles);
    if (!found) return <p class="truncate">{name ?? domain}</p>;
    return (
      <button
        type="button"
        class="strong-link truncate"
        onClick={() => amendRoute({ company: found.id, record: undefined })}
      >
        {name ?? found.values.name}
      </button>
    );
  };
  const muted = (value?: string) => <div class="cell">{text(value, true)}</div>;
  return [
    { key: 'name', label: 'Company', width: 210, cell: nameCell },
    { key: 'site', label: 'Website in your list', width: 180, cell: ({ row }) => muted(companyIn(row, roles).domain) },
    {
      key: 'by',
      label: 'Matched by',
      about: 'A match by name alone may be a namesake',
      width: 110,
      cell: (match) => <MatchedBy {...match} />,
    },
    { key: 'backers', label: 'Backed by', width: BACKERS_WIDTH, cell: (match) => <Backers {...match} /> },
    { key: 'since', label: 'Since', about: 'The earliest year that a firm states', width: 64, cell: backedSince },
    { key: 'note', label: 'Note', width: 200, grows: true, cell: (match) => muted(noteOn(match, firmNames.value)) },
  ];
}

async function download(list: CompanyTable, format: TableFormat): Promise<void> {
  const { file, count } = await exportMatches(list, format);
  saveFile(file);
  showToast(`Exported ${countOf(count, 'row')} to ${file.name}.`);
}

interface MatchesProps {
  title: string;
  list: CompanyTable;
  /** It opens with the choice of columns in view. */
  showsColumns?: boolean;
  onRoles(roles: CompanyTable['roles']): void;
  /** Further actions. */
  children: ComponentChildren;
}

/** A user's list, with the firms that back each of its companies. */
export function Matches({ title, list, showsColumns = false, onRoles, children }: MatchesProps) {
  const [view, setView] = useState('All');
  const [previewing, setPreviewing] = useState(showsColumns);
  const held = records.value?.whole ? companies.value : undefined;
  const matches = useMemo(() => (held ? matchList(list, held) : []), [list, held]);
  const shown = (name: string) => matches.filter((match) => VIEWS[name]?.(match));
  const formats = (['xlsx', 'csv'] as const).map((format) => ({
    label: FORMATS[format].label,
    onSelect: () => attempt(() => download(list, format)),
  }));
  const actions = (
    <>
      {children}
      <Menu
        label="Download"
        icon={Download}
        variant="primary"
        items={[{ heading: 'All rows and columns' }, ...formats]}
      />
    </>
  );
  const summary = `${formatNumber(shown('Matched').length)} of ${countOf(matches.length, 'row')} matched`;
  const { company } = route.value;
  return (
    <Screen title={title} summary={held ? summary : 'Matching…'} busy={!held} actions={actions}>
      <div class="toolbar row wrap">
        {Object.keys(VIEWS).map((name) => (
          <Button key={name} aria-pressed={view === name} onClick={() => setView(name)}>
            {name} <span class="muted numeric">{formatNumber(shown(name).length)}</span>
          </Button>
        ))}
        <span class="grow" />
        {previewing && <span class="muted small">Columns that are not read are still kept.</span>}
        <Button variant="quiet" icon={Columns3} aria-expanded={previewing} onClick={() => setPreviewing(!previewing)}>
          How columns are read
        </Button>
      </div>
      <div class="banners list-reading">
        {firms.value?.length === 0 && <Notice>No firm has been collected yet, so nothing can match.</Notice>}
        {previewing && <ColumnPreview {...list} labels={COMPANY_ROLES} onChange={onRoles} />}
      </div>
      <div class="split">
        <DataTable
          label="Matches"
          rows={shown(view)}
          rowHeight={ROW_HEIGHT}
          keyOf={({ row }) => String(row.line)}
          columns={columnsOf(list)}
          isSelected={({ companies: found }) => found.some(({ id }) => id === company)}
        />
        <CompanyOrRecordPanel />
      </div>
    </Screen>
  );
}
