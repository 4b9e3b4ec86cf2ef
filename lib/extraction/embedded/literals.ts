import { parseJson } from '../../text/parse';
import { type Entry, isContainer } from './shapes';

/** An object with a first key, an array of objects, or a call of JSON.parse. */
const LITERAL_START = /(?:\[\s{0,80})?\{\s{0,80}(?:["']|[\w$]{1,60}\s?:)|JSON\.parse\(\s?["'`]/g;
const NAME_BEFORE = /([A-Za-z_$][\w$-]*)["'\]]{0,2}\s{0,4}[=:(]\s{0,8}$/;
const WORD = /[^\s"'`,:;()[\]{}]+/y;
const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|([\s\S]))/gi;
const CONSTANTS = new Map<string, unknown>([
  ['true', true],
  ['!0', true],
  ['false', false],
  ['!1', false],
]);
const MAX_DEPTH = 100;

const isQuote = (char: string): boolean => char === '"' || char === "'" || char === '`';

function decodeEscapes(text: string): string {
  return text.replace(ESCAPE, (_, wide?: string, narrow?: string, char: string = '') => {
    const code = wide ?? narrow;
    return code ? String.fromCharCode(Number.parseInt(code, 16)) : /[nrt]/.test(char) ? '\n' : char;
  });
}

/**
 * Reads data out of program text without running it. Unlike JSON5, it takes what minifiers write (`!0`) and passes
 * over what is code (a variable, a call). It only moves forward, so any text takes linear time.
 */
class LiteralReader {
  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  value(depth = 0): unknown {
    const char = this.peek();
    if (isQuote(char)) return this.string();
    if (char === '[' || char === '{') return depth < MAX_DEPTH ? this.members(char, depth + 1) : undefined;
    const word = this.word();
    if (word === 'JSON.parse' && this.peek() === '(') return this.parsedArgument();
    return /^-?\.?\d/.test(word) ? Number(word) : CONSTANTS.get(word);
  }

  /** The next character that is neither space nor comment; empty at the end. */
  private peek(): string {
    for (;;) {
      while (this.text.charCodeAt(this.at) <= 32) this.at++;
      const char = this.text.charAt(this.at);
      const next = char === '/' ? this.text.charAt(this.at + 1) : '';
      if (next !== '/' && next !== '*') return char;
      const end = this.text.indexOf(next === '/' ? '\n' : '*/', this.at + 2);
      this.at = end < 0 ? this.text.length : end + (next === '/' ? 1 : 2);
    }
  }

  private word(): string {
    WORD.lastIndex = this.at;
    const word = WORD.exec(this.text)?.[0] ?? '';
    this.at += word.length;
    return word;
  }

  private string(): string {
    const { text, at: start } = this;
    const quote = text.charAt(start);
    let end = start;
    for (let escaped = true; escaped && end >= 0; ) {
      end = text.indexOf(quote, end + 1);
      escaped = false;
      for (let before = end - 1; text.charCodeAt(before) === 92; before--) escaped = !escaped;
    }
    this.at = end < 0 ? text.length : end + 1;
    const inner = text.slice(start + 1, this.at - 1);
    if (!inner.includes('\\')) return inner;
    const asJson = quote === '"' ? parseJson(text.slice(start, this.at)) : undefined;
    return typeof asJson === 'string' ? asJson : decodeEscapes(inner);
  }

  private parsedArgument(): unknown {
    this.at++;
    const parsed = isQuote(this.peek()) ? parseJson(this.string()) : undefined;
    this.skipCode();
    this.at++;
    return parsed;
  }

  private members(opener: string, depth: number): unknown[] | Entry {
    const items: unknown[] = [];
    const entry: Entry = {};
    do {
      this.at++;
      const char = this.peek();
      if (char === ']' || char === '}') break;
      if (opener === '[') items.push(this.value(depth));
      else {
        const key = isQuote(char) ? this.string() : this.word();
        if (this.peek() === ':' && key !== '__proto__') {
          this.at++;
          entry[key] = this.value(depth);
        }
      }
    } while (this.skipCode() === ',');
    this.at++;
    return opener === '[' ? items : entry;
  }

  /** Moves to the comma or bracket that ends the current member, and returns it. */
  private skipCode(): string {
    for (let open = 0; ; ) {
      const char = this.peek();
      if (char === '' || (open === 0 && ',)]}'.includes(char))) return char;
      if (isQuote(char)) this.string();
      else {
        if ('([{'.includes(char)) open++;
        else if (')]}'.includes(char)) open--;
        this.at++;
      }
    }
  }
}

/** The objects and arrays written out in a script, each with the name of its variable or function. */
export function literalsIn(text: string): { name: string; value: unknown }[] {
  const literals = [];
  LITERAL_START.lastIndex = 0;
  for (let start = LITERAL_START.exec(text); start; start = LITERAL_START.exec(text)) {
    const reader = new LiteralReader(text, start.index);
    const value = reader.value();
    const name = NAME_BEFORE.exec(text.slice(Math.max(0, start.index - 48), start.index))?.[1] ?? '';
    if (isContainer(value)) literals.push({ name, value });
    LITERAL_START.lastIndex = Math.max(reader.at, LITERAL_START.lastIndex);
  }
  return literals;
}
