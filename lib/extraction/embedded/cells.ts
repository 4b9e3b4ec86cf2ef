import { BOOKKEEPING_KEYS, MACHINERY_KEYS } from '../../vocabulary/data-keys';
import { isRichText, plainText } from './plain-text';
import type { Follow } from './references';
import { type Entry, isEntry, namePath, pointerStep } from './shapes';

/** Takes one cell: its column, its text, and the pointer to it. */
type Collect = (column: string, text: string, pointer: string) => void;
const PICTURE_PART = /^(?:url|src|source_?url|filename|alt\w*|title|asset|file|fields|data|attributes|node)$/i;
const PICTURE_CAPTION = /(?:image|logo|photo)\.(?:fields\.)?description$/i;
const FACT_LABELS = ['label', 'key', 'platform', 'title', 'name', 'type'];
const FACT_VALUES = ['value', 'url', 'href', 'link'];
const MAX_DEPTH = 5;
const MAX_KEYS = 400;
const MAX_UNNAMED_ITEMS = 3;
const MAX_FACTS = 20;

const isPicture = (entry: Entry): boolean => 'width' in entry || 'asset' in entry || 'mime_type' in entry;
const isObject = (value: unknown): value is Entry => isEntry(value) && !(value instanceof Date) && !isRichText(value);

/** For `{ label: "Sector", value: "Energy" }`, the label and the key of the value. */
function factOf(item: unknown): { label: string; valueKey: string } | undefined {
  if (!isEntry(item) || 'slug' in item || isPicture(item)) return undefined;
  const label = item[FACT_LABELS.find((key) => typeof item[key] === 'string') ?? ''];
  const valueKey = FACT_VALUES.find((key) => item[key]);
  if (typeof label !== 'string' || !valueKey || label.length > 30) return undefined;
  // An option of a select field has the same keys, but its value only repeats its label.
  const repeats = String(item[valueKey]).slice(0, 3).toLowerCase() === label.slice(0, 3).toLowerCase();
  const isNamedLink = valueKey !== 'value' && 'name' in item;
  return repeats || isNamedLink ? undefined : { label, valueKey };
}

/** Flattens an entry, its own values before those of the objects in it, so that the limit on keys spares them. */
export function collectCells(entry: Entry, pointer: string, follow: Follow, collect: Collect): void {
  const objects = [{ object: entry, prefix: '', at: pointer, depth: 0 }];
  let keysLeft = MAX_KEYS;

  function take(raw: unknown, key: string, column: string, at: string, depth: number): void {
    const value = follow(raw, key);
    if (value === entry || depth > MAX_DEPTH) return;
    if (isObject(value)) objects.push({ object: value, prefix: `${column}.`, at, depth });
    else if (Array.isArray(value)) takeList(value, key, column, at, depth);
    else collect(column, plainText(value, key, follow), at);
  }

  function takeList(items: unknown[], key: string, column: string, at: string, depth: number): void {
    const first = follow(items[0], key);
    if (factOf(first)) {
      for (const [index, item] of items.slice(0, MAX_FACTS).entries()) {
        const { label, valueKey } = factOf(item) ?? {};
        if (!valueKey || keysLeft-- <= 0) continue;
        take((item as Entry)[valueKey], valueKey, `${column}.${label}`, `${at}/${index}/${valueKey}`, depth + 1);
      }
    } else if (isObject(first) && (isPicture(first) || !(namePath(first) || 'value' in first || 'text' in first))) {
      for (const [index, item] of items.slice(0, MAX_UNNAMED_ITEMS).entries()) {
        if (keysLeft-- > 0) take(item, key, index === 0 ? column : `${column}.${index}`, `${at}/${index}`, depth + 1);
      }
    } else collect(column, plainText(items, key, follow), at);
  }

  for (const { object, prefix, at, depth } of objects) {
    const picture = depth > 0 && isPicture(object);
    for (const key in object) {
      if (keysLeft-- <= 0) return;
      const value = object[key];
      if (value === null || value === undefined || value === '' || PICTURE_CAPTION.test(prefix + key)) continue;
      if (picture ? !PICTURE_PART.test(key) : BOOKKEEPING_KEYS.test(key) || MACHINERY_KEYS.test(key)) continue;
      take(value, key, prefix + key, at + pointerStep(key), depth + 1);
    }
  }
}
