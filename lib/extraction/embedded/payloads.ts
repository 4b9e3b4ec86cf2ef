import { unflatten } from 'devalue';
import { parseJson } from '../../text/parse';
import { isFlightScript, readFlight } from './flight';
import { literalsIn } from './literals';
import { isContainer, isEntry, MENTIONS_A_NAME } from './shapes';

/** One piece of parsed data. `name` says where it is kept: a script's id, a variable, an attribute. */
export interface Payload {
  name: string;
  value: unknown;
}

/** The configuration of Wix's viewer is large and never holds content. */
const SETTINGS_SCRIPT = /^wix-(?:viewer|essential|fedops)/;
const DEVALUE_OWN_TYPES = new Set(['Date', 'null']);
const DEVALUE_SPARSE_ARRAY = -7;
const MAX_ISLAND_DEPTH = 30;

/** Nuxt wraps values in its own types ("Reactive", "Ref") and lets plug-ins add more; each stands for its content. */
function readNuxt(flat: unknown): unknown {
  if (!Array.isArray(flat)) return undefined;
  const types: unknown[] = flat.filter(Array.isArray).map((item) => item[0]);
  // A sparse array may claim billions of members.
  if (types.includes(DEVALUE_SPARSE_ARRAY)) return undefined;
  const wrappers = types.filter((type) => typeof type === 'string' && !DEVALUE_OWN_TYPES.has(type));
  try {
    return unflatten(flat, Object.fromEntries(wrappers.map((type) => [type, (content: unknown) => content])));
  } catch {
    return undefined;
  }
}

/** Astro writes each of an island's props as `[kind, value]`. */
function readIsland(value: unknown, depth = 0): unknown {
  if (!isContainer(value) || depth > MAX_ISLAND_DEPTH) return value;
  const unwrap = (pair: unknown): unknown => readIsland(Array.isArray(pair) ? pair[1] : pair, depth + 1);
  if (Array.isArray(value)) return value.map(unwrap);
  return Object.fromEntries(Object.entries(value).map(([key, pair]) => [key, unwrap(pair)]));
}

function readText(text: string, name: string): Payload[] {
  if (!MENTIONS_A_NAME.test(text)) return [];
  const value = /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
  return value ? [{ name, value }] : literalsIn(text).map((literal) => ({ ...literal, name: name || literal.name }));
}

function readScript(script: Element): Payload[] {
  const { id } = script;
  const type = script.getAttribute('type') ?? '';
  if (SETTINGS_SCRIPT.test(id) || /template|html|importmap|speculation/.test(type)) return [];
  const text = script.textContent ?? '';
  if (id === '__NUXT_DATA__' || script.hasAttribute('data-nuxt-data')) {
    return [{ name: 'nuxt', value: readNuxt(parseJson(text)) }];
  }
  if (isFlightScript(text)) {
    const scripts = Array.from(script.ownerDocument.querySelectorAll('script'), (each) => each.textContent ?? '');
    return [{ name: 'flight', value: readFlight(scripts.filter(isFlightScript)) }];
  }
  return readText(text, type.includes('ld+json') ? 'ld' : type.includes('json') ? id || 'json' : '');
}

/**
 * The data in a script's text or in an attribute: parsed, never run. A receipt's pointer starts with the position in
 * this list. Next.js spreads one stream over many scripts, and any of them gives the whole.
 */
export function payloadsOf(element: Element, attribute?: string): Payload[] {
  if (!attribute) return readScript(element);
  const payloads = readText(element.getAttribute(attribute) ?? '', attribute);
  if (element.localName !== 'astro-island') return payloads;
  return payloads.map(({ name, value }) => ({ name, value: isEntry(value) ? readIsland(value) : value }));
}
