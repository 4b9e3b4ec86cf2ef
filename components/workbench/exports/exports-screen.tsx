import { Copy, Download } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { CRM_FORMATS, FORMATS, type Format, TABLE_FORMATS } from '../../../lib/exchange/formats';
import type { Selection } from '../../../lib/exchange/selection';
import { forgetLastExport, lastExportTimes } from '../../../lib/storage/export-marks';
import { countOf } from '../../../lib/text/counts';
import { Button } from '../../shared/button';
import { SelectField } from '../../shared/fields';
import { attempt, showToast } from '../../shared/toasts';
import { useLive } from '../../shared/use-live';
import { formatAgo, formatTime } from '../../shared/wording';
import { isFiltered } from '../companies/address';
import { recordsIn, shownRows } from '../companies/view';
import { firms, records } from '../library';
import { NoFirms } from '../no-firms';
import { firmOptions, useSince } from '../pickers';
import { Card, Cards, Screen } from '../screen';
import { deliver, exporting, formatLabel } from './deliver';
import './exports.css';

/** No firm's id holds a space. */
const [EVERYTHING, FILTERED] = ['all firms', 'the filter'];

const SINCE_EXPORT =
  'The browser does not tell Assay whether a download was saved. If you cancelled the last one, first press Mark as not saved.';
const SINCE_DATE = 'Records that were merged or deleted are named only in changes since the last export.';

/** The browser does not tell a page whether a download was saved, so the user can say that it was not. */
function LastExport({ format, at }: { format: Format; at: number }) {
  const takeBack = async () => {
    await forgetLastExport(format);
    showToast('That export no longer counts. Its changes will be in the next one.');
  };
  return (
    <p class="muted small">
      <span title={formatTime(at)}>Last exported {formatAgo(at)}.</span>{' '}
      <button
        type="button"
        class="inline-action"
        aria-label={`Mark as not saved: ${FORMATS[format].label}`}
        onClick={() => attempt(takeBack)}
      >
        Mark as not saved
      </button>
    </p>
  );
}

function FormatList({ formats, selection }: { formats: readonly Format[]; selection(): Selection }) {
  const times = useLive(lastExportTimes, [])?.byFormat;
  return (
    <ul class="divided">
      {formats.map((format) => (
        <li key={format} class="row">
          <div class="grow">
            <strong>{formatLabel(format)}</strong>
            <p class="muted">{FORMATS[format].about}</p>
            {times?.has(format) && <LastExport format={format} at={times.get(format) ?? 0} />}
          </div>
          <Button
            icon={format === 'tsv' ? Copy : Download}
            aria-label={format === 'tsv' ? formatLabel(format) : `Export ${FORMATS[format].label}`}
            disabled={exporting.value !== undefined}
            onClick={() => deliver(format, selection())}
          >
            {exporting.value === format ? 'Writing…' : format === 'tsv' ? 'Copy' : 'Export'}
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function ExportsScreen() {
  const [scope, setScope] = useState(EVERYTHING);
  const { since, controls } = useSince('All records');
  if (firms.value?.length === 0) return <NoFirms title="Exports" />;
  const filtered =
    isFiltered.value && records.value?.whole
      ? [{ value: FILTERED, label: `What Companies shows (${countOf(shownRows.value.length, 'row')})` }]
      : [];
  const selection = (): Selection => ({
    ...(scope === FILTERED
      ? { records: recordsIn(shownRows.value) }
      : scope === EVERYTHING
        ? {}
        : { investorIds: [scope] }),
    since,
  });
  return (
    <Screen title="Exports" busy={!firms.value}>
      <Cards>
        <Card title="What to export" about="Rejected records are never exported.">
          <div class="three-columns">
            <SelectField
              label="Firms"
              value={scope}
              options={[{ value: EVERYTHING, label: 'All firms' }, ...filtered, ...firmOptions()]}
              onChange={setScope}
            />
            {controls}
          </div>
          {since !== undefined && <p class="muted small">{since === 'last-export' ? SINCE_EXPORT : SINCE_DATE}</p>}
        </Card>
        <Card
          size="half"
          title="For a spreadsheet or a script"
          about="One row for each investor’s holding of a company, with every field, both scores and the dates."
        >
          <FormatList formats={TABLE_FORMATS} selection={selection} />
        </Card>
        <Card
          size="half"
          title="For a CRM"
          about="One row a company, with all its investors. Removed and title-only records and contradicted values stay out. An import removes nothing from your CRM."
        >
          <FormatList formats={CRM_FORMATS} selection={selection} />
        </Card>
      </Cards>
    </Screen>
  );
}
