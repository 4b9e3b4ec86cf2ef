import type { Receipt } from '../../model/finding';

export interface DataCell {
  text: string;
  receipt: Receipt;
}

/** One object, flattened. Keys are column paths such as "fields.website.url". */
export type DataRow = Map<string, DataCell>;

/** Like objects from a page's embedded data. */
export interface DataTable {
  /** Where the objects stand, without positions or ids, so that it is the same on every load. */
  key: string;
  /** The words of the path and of the objects' declared type, in lower case: "page props companies organization". */
  words: string;
  rows: DataRow[];
}

/** The column that names the group in which a row stands, as in `sectors: [{ title, companies }]`. */
export const GROUP_COLUMN = '(group)';
