import { LIST_SEPARATOR } from '../../model/fields';
import { cleanText } from '../../text/normalise';
import { peopleByLine } from '../fields/facts';
import type { Follow } from './references';
import { type Entry, isEntry, namePath, valueAt } from './shapes';

const BLOCK_END = /<(?:br|\/(?:p|div|li|h[1-6]|tr))\b[^<>]*>/i;
const TAG = /<\/?[a-z!][^<>]*>/gi;
const ENTITY = /&(?:#(x[\da-f]{1,5}|\d{1,6})|([a-z])(acute|grave|uml|circ|tilde|cedil|ring)|([a-z]{2,6}));/gi;
const CHARACTERS = new Map(
  Object.entries({
    ...{ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', shy: '', ndash: '–', mdash: '—', hellip: '…' },
    ...{ lsquo: '‘', rsquo: '’', ldquo: '“', rdquo: '”', euro: '€', pound: '£', reg: '®', trade: '™', copy: '©' },
    ...{ szlig: 'ß', oslash: 'ø', Oslash: 'Ø', aelig: 'æ', acute: '\u0301', grave: '\u0300', uml: '\u0308' },
    ...{ circ: '\u0302', tilde: '\u0303', cedil: '\u0327', ring: '\u030a' },
  }),
);

function decodeEntities(text: string): string {
  return text.replace(ENTITY, (entity, code?: string, letter?: string, accent = '', name = '') => {
    if (code) return String.fromCodePoint(Number(`0${code}`));
    return letter ? (letter + (CHARACTERS.get(accent) ?? '')).normalize() : (CHARACTERS.get(name) ?? entity);
  });
}

/** The paragraphs of a string that may be HTML. A DOM for each of thousands of strings would cost far more. */
export function paragraphsOf(html: string): string[] {
  const paragraphs = html.includes('<') ? html.split(BLOCK_END).map((part) => part.replace(TAG, '')) : [html];
  return html.includes('&') ? paragraphs.map(decodeEntities) : paragraphs;
}

const RICH_TYPE = /^(?:doc|root|paragraph|heading\d?)$/i;
const NO_WORDS = /^(?:data:|<svg|<\?xml|<style|<script)/;
const JOB_KEYS = ['role', 'position', 'jobTitle', 'job_title', 'designation'];
const MAX_SOURCE = 6000;
const MAX_TEXT = 2000;
const MAX_ITEMS = 40;
/** Data can refer to itself, so each value is read within a budget of steps. */
const MAX_STEPS = 400;

/** A block or document of Sanity, Contentful, Prismic, Storyblok, Lexical, Slate or Wix. */
export function isRichText(entry: Entry): boolean {
  const { type } = entry;
  return entry._type === 'block' || 'nodeType' in entry || (typeof type === 'string' && RICH_TYPE.test(type));
}

/** Sentences run on; lines without an ending are a list, such as founders written one to a paragraph. */
function joinParagraphs(paragraphs: string[]): string {
  let text = '';
  for (const paragraph of paragraphs.map(cleanText)) {
    if (paragraph) text += (text === '' ? '' : '.!?:;,。'.includes(text.slice(-1)) ? ' ' : LIST_SEPARATOR) + paragraph;
  }
  return text;
}

/**
 * A value as a reader would see it: rich text and HTML as plain text, a named object as its name, an array as a list.
 * `key` is the one that it stands under.
 */
export function plainText(value: unknown, key: string, follow: Follow): string {
  let steps = MAX_STEPS;

  function richText(node: unknown): string {
    if (!isEntry(node) || steps-- <= 0) return '';
    const own = node.text ?? node.value ?? valueAt(node, ['textData', 'text']);
    const parts = node.children ?? node.content ?? node.nodes;
    if (!Array.isArray(parts) || parts.length === 0) return typeof own === 'string' ? own.slice(0, MAX_TEXT) : '';
    const text = parts.slice(0, MAX_STEPS).map(richText).join('');
    return /link/i.test(String(node.nodeType ?? node.type)) ? text : `${text}\n`;
  }

  function read(item: unknown): string {
    if (typeof item === 'string') {
      const source = item.slice(0, MAX_SOURCE);
      return NO_WORDS.test(item) ? '' : joinParagraphs(peopleByLine(source) ?? paragraphsOf(source));
    }
    if (typeof item === 'number' || typeof item === 'boolean') return String(item);
    if (item instanceof Date) return item.toJSON() ?? '';
    if (steps-- <= 0) return '';
    if (Array.isArray(item)) return readList(item.slice(0, MAX_ITEMS));
    if (!isEntry(item)) return '';
    if (isRichText(item)) return joinParagraphs(richText(item).split('\n'));
    const name = namePath(item);
    if (!name) return read(item.rendered ?? item.text ?? item.en ?? item.value);
    const job = item[JOB_KEYS.find((each) => item[each]) ?? (name[0] === 'name' ? 'title' : '')];
    const text = read(valueAt(item, name));
    return typeof job === 'string' && job !== '' && job !== text ? `${text} (${read(job)})` : text;
  }

  function readList(items: unknown[]): string {
    // Notion writes text as runs of [words, formats], and a mention as an arrow.
    if (items.every(Array.isArray))
      return read(items.map(([run]) => (typeof run === 'string' && run !== '‣' ? run : '')).join(''));
    const texts = items.map((item) => read(follow(item, key))).filter(Boolean);
    return isEntry(items[0]) && isRichText(items[0]) ? joinParagraphs(texts) : texts.join(LIST_SEPARATOR);
  }

  return read(value).slice(0, MAX_TEXT);
}
