import type { Receipt } from '../../model/finding';
import { NAME_KEYS, OTHER_NAME_KEY, TYPE_KEYS, WRAPPERS } from '../../vocabulary/data-keys';

export type Entry = Record<string, unknown>;
const MAX_WRAPPING = 2;

/** A cheap test of raw text: data in which nothing has a name holds no organisation. */
export const MENTIONS_A_NAME =
  /(?:name|title|company|organization|nom|nombre|nome|naam|na[mv]n|titel|titre|heading)\\?["':]/i;

export const isContainer = (value: unknown): value is Entry => typeof value === 'object' && value !== null;
export const isEntry = (value: unknown): value is Entry => isContainer(value) && !Array.isArray(value);

/** Whether the value is text, perhaps as WordPress wraps it or as a run of rich text. */
function isWording(value: unknown): boolean {
  if (typeof value === 'string') return value !== '';
  if (!Array.isArray(value)) return isEntry(value) && typeof (value.rendered ?? value.text ?? value.en) === 'string';
  const first: unknown = value[0];
  return isContainer(first) && typeof (first.text ?? first[0]) === 'string';
}

/** The keys that lead to the entry's name, through any wrappers. Undefined for an entry without one. */
export function namePath(entry: Entry, depth = 0): string[] | undefined {
  for (const key of NAME_KEYS) if (isWording(entry[key])) return [key];
  if (depth >= MAX_WRAPPING) return undefined;
  for (const wrapper of WRAPPERS) {
    const inner = entry[wrapper];
    const path = isEntry(inner) ? namePath(inner, depth + 1) : undefined;
    if (path) return [wrapper, ...path];
  }
  for (const key in entry) if (key.length > 6 && isWording(entry[key]) && OTHER_NAME_KEY.test(key)) return [key];
  return undefined;
}

/** What the entry declares itself to be, or an empty string. A plain `type` is left out: it is often a deal's. */
export function typeOf(entry: Entry): string {
  for (const key of TYPE_KEYS) {
    const declared = entry[key];
    const type: unknown = Array.isArray(declared) ? declared[0] : declared;
    if (typeof type === 'string') return type;
  }
  const wrapped = entry.item ?? entry.node;
  return isEntry(wrapped) && typeof wrapped.__typename === 'string' ? wrapped.__typename : '';
}

/** The value at the end of the keys, or undefined. */
export function valueAt(root: unknown, keys: string[]): unknown {
  return keys.reduce((value, key) => (isContainer(value) ? value[key] : undefined), root);
}

/** One step of a JSON pointer (RFC 6901). */
export function pointerStep(key: string): string {
  return `/${key.includes('/') || key.includes('~') ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;
}

export function keysOfPointer(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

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
