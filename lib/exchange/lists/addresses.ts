import { parse as parseHost } from 'tldts';
import { cleanWebsite, parseAddress } from '../../text/addresses';
import { cleanText } from '../../text/normalise';
import type { ListCell } from './source';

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
function addressesIn(text: string): { urls: URL[]; rest: string } {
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

/** A cell that is a link has that address, and its words are the label. */
export function addressesOf({ text, link }: ListCell): { urls: URL[]; rest: string } {
  const written = addressesIn(text);
  const target = link && addressOf(link);
  return target && (written.urls.length === 0 || written.rest !== '') ? { urls: [target], rest: text } : written;
}

/** Whether a cell is one address and no more. */
export function isAddressCell({ text, link }: ListCell): boolean {
  return (
    Boolean(link && addressOf(link)) || (text.includes('.') && !/[\s,;|]/.test(text) && addressOf(text) !== undefined)
  );
}
