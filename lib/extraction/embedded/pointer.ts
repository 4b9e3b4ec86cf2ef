import type { Receipt } from '../../model/finding';
import { memoize, memoizeByObject, once } from '../../text/memoize';
import { type NamedEntry, namedEntries } from './collections';
import { payloadsOf } from './payloads';
import { plainText } from './plain-text';
import { type Follow, referencesAmong } from './references';
import { isContainer, keysOfPointer } from './shapes';

/** The data of one script or attribute. */
export interface Source {
  entries: NamedEntry[];
  follow: Follow;
  textAt(pointer: string): string;
}

export function openSource(element: Element, attribute?: string): Source {
  const payloads = payloadsOf(element, attribute);
  const entries = namedEntries(payloads);
  const references = once(() => referencesAmong(entries));
  const follow: Follow = (value, key) => references()(value, key);

  function textAt(pointer: string): string {
    let value: unknown = payloads.map((payload) => payload.value);
    let field = '';
    for (const key of keysOfPointer(pointer)) {
      if (!isContainer(value)) return '';
      if (!Array.isArray(value)) field = key;
      value = Object.hasOwn(value, key) ? follow(value[key], field) : undefined;
    }
    return plainText(value, field, follow);
  }

  return { entries, follow, textAt };
}

const sourcesIn = memoizeByObject((element: Element) => memoize((attribute) => openSource(element, attribute)));

/** The text that a receipt's pointer leads to in the element's data. It starts with the quote, or the receipt is void. */
export const textAtPointer = (element: Element, { attribute = '', pointer = '' }: Receipt): string =>
  sourcesIn(element)(attribute).textAt(pointer);
