import sniffEncoding from 'html-encoding-sniffer';
import { LIMITS, MB } from '../../model/limits';
import { LimitError } from '../../page/limits';
import { cleanText } from '../../text/normalise';

export interface ListCell {
  /** As the file has it, for giving the file back. */
  value: string | number | boolean | Date | null;
  /** Cleaned, and without the markup of a link. */
  text: string;
  /** Where the whole cell is a link: in a workbook, or in Markdown. */
  link?: string;
}

export interface ListRow {
  /** Where the row starts in the file, from 1. */
  line: number;
  cells: ListCell[];
}

export interface Grid {
  /** In a workbook. */
  sheet?: string;
  rows: ListRow[];
}

/** A user's list before it is understood: text, or the visible sheets of a workbook. */
export type ListSource = string | Grid[];

const MARKDOWN_LINK = /^[*_]*\[([^\]]*)\]\(([^()\s]+)\)[*_]*$/;
/** The apostrophe by which Assay's own exports keep a cell from being a formula. */
const GUARD = /^'(?=[=+\-@])/;

export function cellOf(value: ListCell['value'], link?: string): ListCell {
  const text = cleanText(value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? ''));
  const [, label, target] = MARKDOWN_LINK.exec(text) ?? [];
  return { value, text: (label ?? text).replace(GUARD, '').replace(/^\*\*(.+)\*\*$/, '$1'), link: link ?? target };
}

export function checkListSize(length: number): void {
  if (length > LIMITS.listBytes)
    throw new LimitError(`A list may be up to ${LIMITS.listBytes / MB} MB. This one is larger.`);
}

const SAVE_AS = 'Save the list as .xlsx or as "CSV UTF-8".';
const NO_LIST = `This is not an .xlsx workbook, a CSV file or plain text. ${SAVE_AS}`;

async function sheetsOf(bytes: Uint8Array): Promise<Grid[]> {
  const { readXlsx } = await import('hucre/xlsx');
  const { sheets } = await readXlsx(bytes).catch((cause) => {
    throw new Error(NO_LIST, { cause });
  });
  return sheets
    .filter(({ hidden, veryHidden }) => !hidden && !veryHidden)
    .map(({ name, rows, cells }) => ({
      sheet: name,
      rows: rows.map((row, at) => ({
        line: at + 1,
        cells: row.map((value, column) => cellOf(value, cells?.get(`${at},${column}`)?.hyperlink?.target || undefined)),
      })),
    }));
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(sniffEncoding(bytes, { defaultEncoding: 'UTF-8' }), { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`This text is not UTF-8, so its accents cannot be read. ${SAVE_AS}`, { cause });
  }
}

/** Opens a file. What it throws is a sentence for the user. */
export async function openList(bytes: Uint8Array): Promise<ListSource> {
  checkListSize(bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, 5));
  if (start.startsWith('PK\x03\x04')) return sheetsOf(bytes);
  // A PDF, rich text, or an .xls or password-protected workbook.
  if (/^(?:%PDF|\{\\rtf|\xd0\xcf)/.test(start)) throw new Error(NO_LIST);
  const text = decode(bytes);
  if (text.includes('\0')) throw new Error(`This file holds NUL characters, so it is damaged or not UTF-8. ${SAVE_AS}`);
  return text;
}
