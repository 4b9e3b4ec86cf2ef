import Papa from 'papaparse';
import { parse as parseHost } from 'tldts';
import { cleanWebsite, parseAddress } from '../text/addresses';
import { cleanText } from '../text/normalise';

export interface ListRow {
  /** Where the row starts in the file, from 1. */
  line: number;
  cells: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_SAMPLED = 200;
const AROUND_AN_ADDRESS = /[\s"<>()[\]{}“”«»]+|[,;|，；、](?=\s|$|https?:|www\.)/;
const ON_THIS_MACHINE = /^(?:localhost|\d{1,3}(?:\.\d{1,3}){3})(?::\d+)?(?:\/|$)/;
const RESERVED_ENDING = /\.(?:example|test|localhost)$/;
const MAX_ADDRESS = 2048;

function addressOf(word: string): URL | undefined {
  if (word.length > MAX_ADDRESS) return undefined;
  const text = word.replace(/^(?:['*•–-]+|\/\/)|[.,;:!'*]$/g, '');
  const url = parseAddress(ON_THIS_MACHINE.test(text) ? `http://${text}` : text);
  if (!url || /[^\w.:[\]-]/.test(url.hostname)) return undefined;
  // "J.P.Smith" has the shape of a host, but not the ending of one.
  const isHost = /^http/i.test(text) || ON_THIS_MACHINE.test(text) || RESERVED_ENDING.test(url.hostname);
  if (!isHost && !parseHost(url.hostname).isIcann) return undefined;
  // In a single-page app, "#/portfolio" names the page.
  return Object.assign(cleanWebsite(url), url.hash.includes('/') && { hash: url.hash });
}

/** The web addresses in a cell or line, whatever stands around them, and the words that are left. */
export function addressesIn(text: string): { urls: URL[]; rest: string } {
  if (!/[.:]/.test(text)) return { urls: [], rest: text };
  const urls: URL[] = [];
  const rest: string[] = [];
  for (const word of text.split(AROUND_AN_ADDRESS)) {
    const url = addressOf(word);
    if (url) urls.push(url);
    else rest.push(word);
  }
  return { urls, rest: urls.length > 0 ? cleanText(rest.join(' ')) : text };
}

/** Papa guesses from equal row lengths, which a title row or a single column defeats. The right one frees the addresses. */
function delimiterOf(text: string): string {
  const freed = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: ROWS_SAMPLED });
    const cells = data.flatMap((row) => row.slice(0, ROWS_SAMPLED)).map(cleanText);
    return cells.filter((cell) => !/[ ,;|]/.test(cell) && addressesIn(cell).urls.length > 0).length;
  });
  return DELIMITERS[freed.indexOf(Math.max(...freed))] ?? ',';
}

/** The rows that hold anything. */
export function rowsOf(source: string): ListRow[] {
  const text = source.replace(/\r\n?/g, '\n');
  const options = { delimiter: delimiterOf(text), newline: '\n' } as const;
  const quoted = Papa.parse<string[]>(text, options);
  // A stray quotation mark would swallow every row after it.
  const { data } = quoted.errors.length > 0 ? Papa.parse<string[]>(text, { ...options, fastMode: true }) : quoted;
  const rows: ListRow[] = [];
  let line = 1;
  for (const row of data) {
    const cells = row.map(cleanText);
    if (cells.some(Boolean)) rows.push({ line, cells });
    line += row.join('').split('\n').length;
  }
  return rows;
}
