import { MACHINERY_KEYS } from '../../vocabulary/data-keys';
import type { Payload } from './payloads';
import { type Entry, isContainer, isEntry, namePath, pointerStep, typeOf } from './shapes';

/** A named object, and where it stands. */
export interface NamedEntry {
  entry: Entry;
  pointer: string;
  /** The keys that lead here, without positions and ids. */
  path: string;
  /** Whether it stands for itself, in a list or alone, rather than being a property of another named object. */
  member: boolean;
  /** The pointer to the name of the nearest named object around it that stands for itself. */
  group: string | undefined;
}

type Visit = Omit<NamedEntry, 'entry'> & { value: Entry };
/** Keys that only nest, and would make a path differ from one layout to the next. */
const NESTING = new Set(['children', 'props', 'edges', 'node', 'nodes', '@graph']);
const MAX_PATH = 160;
/** Bounds the depth of the walk, and what each receipt stores. */
const MAX_POINTER = 600;

/** A map by id, as caches keep them: its values are objects, most of them named, under keys that are no field names. */
function isMapById(holder: Entry, keys: string[]): boolean {
  if (keys.length < 2) return false;
  const sample = keys.slice(-12);
  const entries = sample.map((key) => holder[key]).filter(isEntry);
  if (entries.length < sample.length) return false;
  if (sample.filter((key) => /\d|:/.test(key)).length * 2 > sample.length) return true;
  const shapes = entries.map((entry) => (namePath(entry) ? Object.keys(entry).slice(0, 3).join() : ''));
  return shapes.every((shape) => shape !== '' && shape === shapes[0]);
}

function extend(path: string, key: string): string {
  return key === '' || NESTING.has(key) || path.length > MAX_PATH ? path : `${path}.${key}`;
}

/** Every named object of the payloads. Breadth first, so that one reached in several ways gets its shortest path. */
export function namedEntries(payloads: Payload[]): NamedEntry[] {
  const placed: NamedEntry[] = [];
  const seen = new Set<unknown>();
  const visits: Visit[] = [];
  for (const [index, { name, value }] of payloads.entries()) {
    if (isContainer(value)) visits.push({ value, pointer: `/${index}`, path: name, member: true, group: undefined });
  }

  for (const { value, pointer, path, member, group } of visits) {
    if (pointer.length > MAX_POINTER) continue;
    const name = isEntry(value) ? namePath(value) : undefined;
    if (name) placed.push({ entry: value, pointer, path, member, group });
    if (seen.has(value)) continue;
    seen.add(value);
    const keys = Object.keys(value);
    const several = Array.isArray(value) || isMapById(value, keys);
    const inside = several ? path : extend(path, member ? typeOf(value) : '');
    const around = name && member ? pointer + name.map(pointerStep).join('') : group;
    for (const key of keys) {
      const child = value[key];
      if (!isContainer(child) || (!several && MACHINERY_KEYS.test(key))) continue;
      visits.push({
        value: child,
        pointer: pointer + pointerStep(key),
        path: several ? inside : extend(inside, key),
        member: several || (member && !name),
        group: around,
      });
    }
  }
  return placed;
}
