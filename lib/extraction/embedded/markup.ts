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
