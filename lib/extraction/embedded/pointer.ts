import type { Receipt } from '../../model/finding';
import { namedEntries, type Placed } from './collections';
import { payloadsOf } from './payloads';
import { plainText } from './plain-text';
import { type Follow, referencesAmong } from './references';
import { isContainer, keysOfPointer } from './shapes';

/** The data of one script or attribute. */
export interface Source {
  entries: Placed[];
  follow: Follow;
  textAt(pointer: string): string;
}

export function openSource(element: Element, attribute?: string): Source {
  const payloads = payloadsOf(element, attribute);
  const entries = namedEntries(payloads);
  let references: Follow | undefined;
  const follow: Follow = (value, key) => {
    references ??= referencesAmong(entries);
    return references(value, key);
  };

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

const opened = new WeakMap<Element, Map<string | undefined, Source>>();

/** The text that a receipt's pointer leads to in the element's data. It starts with the quote, or the receipt is void. */
export function textAtPointer(element: Element, { attribute, pointer = '' }: Receipt): string {
  const sources = opened.get(element) ?? new Map<string | undefined, Source>();
  const source = sources.get(attribute) ?? openSource(element, attribute);
  opened.set(element, sources.set(attribute, source));
  return source.textAt(pointer);
}
