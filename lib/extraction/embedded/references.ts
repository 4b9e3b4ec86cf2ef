import { memoize } from '../../text/memoize';
import { parseJson } from '../../text/parse';
import type { NamedEntry } from './collections';
import { type Entry, isEntry, valueAt } from './shapes';

/** Gives the object that a value refers to, where the data holds it, and otherwise the value. */
export type Follow = (value: unknown, key: string) => unknown;

const ID_KEYS = ['id', '_id', '@id', 'uuid', 'term_id', 'ID'];
const OWN_ID = /^[_@]?(?:id|uu?id|key|slug|ref|url)$/i;
const UNIQUE_ID = /^(?=.*\d)[\w.:-]{12,80}$/;

/** What "sectors", "sector_ids" and "sectorId" share. */
const stemOf = (key: string): string =>
  key
    .toLowerCase()
    .replace(/_?ids?$/, '')
    .replace(/(?:ies|es|[sye])$/, '');

/** The id in a link object of Sanity, Apollo, JSON-LD or Contentful. */
function linkedId(link: Entry): unknown {
  const id = link._ref ?? link.__ref ?? link['@id'] ?? valueAt(link, ['sys', 'id']);
  return id !== undefined && !('name' in link || 'fields' in link) ? id : undefined;
}

/** Long ids are unique across the data. Short ones, such as 12, count only where the key names their list. */
export function referencesAmong(placed: NamedEntry[]): Follow {
  const byId = new Map<unknown, Entry>();
  const lists = new Set<string>();
  for (const { entry, path, pointer, member } of placed) {
    const id = entry[ID_KEYS.find((key) => key in entry) ?? ''] ?? valueAt(entry, ['sys', 'id']);
    if (typeof id !== 'string' && typeof id !== 'number') continue;
    byId.set(id, entry);
    if (!member) continue;
    const list = stemOf(path.slice(path.lastIndexOf('.') + 1));
    lists.add(list);
    byId.set(`${list} ${id}`, entry);
    if ('__typename' in entry) byId.set(pointer.slice(pointer.lastIndexOf('/') + 1), entry);
  }

  const listOfKey = memoize((key) => (OWN_ID.test(key) ? '' : stemOf(key)));
  return (value, key) => {
    if (isEntry(value)) return byId.get(linkedId(value)) ?? value;
    if (typeof value === 'string' && /^\[?\{"/.test(value)) return parseJson(value);
    if (typeof value !== 'number' && (typeof value !== 'string' || value.length > 80)) return value;
    const list = listOfKey(key);
    if (!list) return value;
    const listed = lists.has(list) ? byId.get(`${list} ${value}`) : undefined;
    return listed ?? (byId.has(value) && UNIQUE_ID.test(String(value)) ? byId.get(value) : value);
  };
}
