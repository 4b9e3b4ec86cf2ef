import { fileStem } from './files';
import { type Companion, FORMATS, type TableFormat } from './formats';
import { type FormulaGuard, type Sheet, toCsv, toTabbed } from './sheet';

export interface Written<Content> {
  file: Content;
  /** The rows of `file`. */
  count: number;
  /** The further files of a CRM preset. */
  companions: Partial<Record<Companion, Content>>;
  /** What was left out or set apart, as sentences. */
  notes: string[];
}

export interface ExportResult extends Written<File> {
  /**
   * Call it once `file` has been handed over, and again if the companies set apart follow. Unless the export leaves out
   * some of a firm's records by a filter or a date, it then is that firm's last export in its format.
   */
  noteDelivery(delivered: { setApart: boolean }): Promise<void>;
}

/** A user's list may have a blank header, or one twice, and an object has room for only one. */
function distinctKeys(headers: string[]): string[] {
  const keys = new Set<string>();
  for (const [index, header] of headers.entries()) {
    let key = header || `column_${index + 1}`;
    while (keys.has(key)) key += `_${index + 1}`;
    keys.add(key);
  }
  return [...keys];
}

/** A table as a file's contents. In JSON it is a list of rows, each with the headers as keys. */
export async function writeSheet<Row>(format: TableFormat, sheet: Sheet<Row>, guard?: FormulaGuard): Promise<Blob> {
  if (format === 'csv') return toCsv(sheet, guard);
  if (format === 'tsv') return toTabbed(sheet, guard);
  if (format === 'xlsx') return (await import('./xlsx')).toXlsx(sheet);
  const keys = distinctKeys(sheet.columns.map(({ header }) => header));
  const lines = sheet.rows.map((row) =>
    JSON.stringify(
      Object.fromEntries(
        sheet.columns.map(({ cell }, index) => [keys[index], cell(row) === '' ? null : (cell(row) ?? null)]),
      ),
    ),
  );
  return new Blob([`[\n${lines.join(',\n')}\n]\n`], { type: 'application/json' });
}

/** A table as an export that does not count as any firm's last one. */
export async function tableResult<Row>(
  subject: string,
  format: TableFormat,
  sheet: Sheet<Row>,
  guard?: FormulaGuard,
): Promise<ExportResult> {
  const blob = await writeSheet(format, sheet, guard);
  const file = new File([blob], fileStem(subject) + FORMATS[format].ending, { type: blob.type });
  return { file, count: sheet.rows.length, companions: {}, notes: [], noteDelivery: async () => {} };
}
