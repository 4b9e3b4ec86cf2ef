import { signal } from '@preact/signals';
import { exportCompanies, exportRecords } from '../../../lib/exchange/export';
import { saveFile } from '../../../lib/exchange/files';
import { FORMATS, type Format, isTableFormat } from '../../../lib/exchange/formats';
import type { Selection } from '../../../lib/exchange/selection';
import type { ExportResult } from '../../../lib/exchange/write-sheet';
import { countOf } from '../../../lib/text/counts';
import { attempt, showToast } from '../../shared/toasts';

/** The format that is being written. */
export const exporting = signal<Format | undefined>(undefined);
/** An export that held something back, until the user has read what. */
export const heldBack = signal<(ExportResult & { format: Format }) | undefined>(undefined);

/** Here, tab-separated text goes to the clipboard. */
export const formatLabel = (format: Format) => (format === 'tsv' ? 'Copy for a spreadsheet' : FORMATS[format].label);

async function copy(writing: Promise<ExportResult>): Promise<void> {
  // Handing over a promise keeps the click's permission to use the clipboard, however long the writing takes.
  const text = writing.then(({ file }) => new Blob([file], { type: 'text/plain' }));
  const [{ count, noteDelivery }] = await Promise.all([
    writing,
    navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]),
  ]);
  showToast(`Copied ${countOf(count, 'row')}. Paste them into a spreadsheet.`);
  await noteDelivery({ setApart: false });
}

async function download(result: ExportResult, format: Format): Promise<void> {
  const { file, count, notes, noteDelivery } = result;
  if (count > 0) saveFile(file);
  if (notes.length > 0) heldBack.value = { ...result, format };
  else showToast(count > 0 ? `Exported ${countOf(count, 'row')} to ${file.name}.` : 'There is nothing to export.');
  if (count > 0) await noteDelivery({ setApart: false });
}

/** With `byCompany`, a spreadsheet has a row for each company and not for each record. */
export type Delivery = Selection & { byCompany?: boolean };

/** Writes an export, hands it to the user and says how it went. Call it straight from a click. */
export async function deliver(format: Format, { byCompany, ...selection }: Delivery): Promise<void> {
  exporting.value = format;
  const writing =
    byCompany && isTableFormat(format)
      ? exportCompanies({ format, ...selection })
      : exportRecords({ format, ...selection });
  await attempt(async () => (format === 'tsv' ? copy(writing) : download(await writing, format)));
  exporting.value = undefined;
}
