import { parseJson } from '../../text/parse';
import { type Entry, isContainer, isEntry } from './shapes';

const PUSH = 'self.__next_f.push(';
const ROW_START = /([\da-f]{1,8}):(?:T([\da-f]{1,8}),)?/y;
const REFERENCE = /^\$[L@]?([\da-f]+)(?::(.+))?$/;
const MAX_HOPS = 8;

/** Whether the script carries a piece of the data stream of Next.js's App Router. */
export const isFlightScript = (text: string): boolean => text.slice(0, 80).includes(PUSH);

function chunkOf(script: string): string {
  const pushed = parseJson(script.slice(script.indexOf(PUSH) + PUSH.length, script.lastIndexOf(')')));
  return Array.isArray(pushed) && pushed[0] === 1 && typeof pushed[1] === 'string' ? pushed[1] : '';
}

function rowStartAt(text: string, at: number): RegExpExecArray | null {
  ROW_START.lastIndex = at;
  return ROW_START.exec(text);
}

/**
 * Joins chunks that continue a row. A chunk that opens with a row of its own starts afresh, so a text row whose stated
 * length is wrong, because a proxy or an archive rewrote it, cannot swallow the rows after it.
 */
function runsOf(chunks: string[]): string[] {
  const runs: string[] = [];
  for (const chunk of chunks) {
    if (runs.length === 0 || /^[\da-f]{1,8}:(?:[[{"]|I\[|HL\[|T[\da-f]+,|null\n)/.test(chunk)) runs.push(chunk);
    else runs[runs.length - 1] += chunk;
  }
  return runs;
}

function readRows(run: string, rows: Entry): void {
  for (let at = 0; at < run.length; ) {
    const [head = '', id, textBytes] = rowStartAt(run, at) ?? [];
    at += head.length;
    if (id && textBytes) {
      const bytes = Number.parseInt(textBytes, 16);
      const text = run.slice(at, at + bytes);
      const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.min(bytes, text.length * 3)));
      rows[id] = text.slice(0, read);
      at += read;
    } else {
      const newline = run.indexOf('\n', at);
      const end = newline < 0 ? run.length : newline;
      if (id && '[{"'.includes(run.charAt(at))) rows[id] = parseJson(run.slice(at, end));
      at = end + 1;
    }
  }
}

/** React writes an element as `["$", type, key, props]`. */
const isElement = (value: unknown): value is unknown[] => Array.isArray(value) && value[0] === '$' && isEntry(value[3]);

function resolve(value: unknown, rows: Entry, hops: { left: number }): unknown {
  if (isElement(value)) return value[3];
  if (typeof value !== 'string' || !value.startsWith('$')) return value;
  const [, id, path] = REFERENCE.exec(value) ?? [];
  if (!id) return /^\$[$D]/.test(value) ? value.slice(value[1] === 'D' ? 2 : 1) : undefined;
  if (hops.left-- <= 0) return undefined;
  let target = resolve(rows[id], rows, hops);
  for (const key of path?.split(':') ?? []) {
    if (isContainer(target) && (key !== 'props' || key in target)) target = resolve(target[key], rows, hops);
  }
  return target;
}

/**
 * The stream's rows, with references resolved and each element replaced by its props. It may hold cycles.
 * A row that is a value within another appears only there, under the key that says what it is.
 */
export function readFlight(scripts: string[]): unknown[] {
  const rows: Entry = {};
  for (const run of runsOf(scripts.map(chunkOf))) readRows(run, rows);

  const slots: [Entry, string][] = [];
  const waiting = [rows];
  for (let holder = waiting.pop(); holder; holder = waiting.pop()) {
    for (const key of Object.keys(holder)) {
      const value = holder[key];
      if (isElement(value)) {
        // The attributes of plain tags are in the DOM already; only components are given data.
        if (!String(value[1]).startsWith('$')) value[3] = { children: (value[3] as Entry).children };
        waiting.push(value[3] as Entry);
        slots.push([holder, key]);
      } else if (isContainer(value)) waiting.push(value);
      else if (typeof value === 'string' && value.startsWith('$')) slots.push([holder, key]);
    }
  }
  const resolved = slots.map(([holder, key]) => resolve(holder[key], rows, { left: MAX_HOPS }));
  const inlined = slots.map(([holder, key]) => holder[key]).filter((value) => typeof value === 'string');
  for (const [index, [holder, key]] of slots.entries()) holder[key] = resolved[index];
  for (const reference of inlined) delete rows[reference.slice(1)];
  return Object.values(rows);
}
