import { wordsOf } from '../vocabulary/words';

/** Text is compared in runs of this many words, so that a public word does not clear a private sentence. */
const RUN = 3;
/** In these scripts a sentence is one word, of which a question may quote only the start. */
const UNSPACED = /[\u0e00-\u0e7f\u2e80-\u9fff]{8}/;
const JSON_STRING = /"(?:[^"\\\n]|\\.)*"/g;
const CONTENT_ATTRIBUTE = /^(?:alt|title|href|src|content|value|aria-label|data-(?!assay-).*)$/;

/** The words of each text and of each attribute that holds content. */
function piecesOf(document: Document): string[] {
  const pieces: string[] = [];
  for (const element of document.querySelectorAll(':not(style)')) {
    for (const { name, value } of element.attributes) if (CONTENT_ATTRIBUTE.test(name)) pieces.push(value);
    for (const node of element.childNodes) if (node.nodeType === node.TEXT_NODE) pieces.push(node.nodeValue ?? '');
  }
  return pieces.map(unescapedWords).filter(Boolean);
}

/** Data in scripts, like the questions to a model, is quoted as JSON. */
const unescapedWords = (text: string): string =>
  wordsOf(
    text.replace(/\\u([\da-f]{4})|\\[nrt]/gi, (_, code = '20') => String.fromCharCode(Number.parseInt(code, 16))),
  );

function runsOf(words: string, length: number): string[] {
  const list = words.split(' ');
  return Array.from({ length: Math.max(1, list.length - length + 1) }, (_, at) =>
    list.slice(at, at + length).join(' '),
  );
}

/** Gives a test of whether all that a text quotes from `page` is also in `publicCopy`, which was had without cookies. */
export function publicTextTest(page: Document, publicCopy: Document): (text: string) => boolean {
  const open = piecesOf(publicCopy);
  const [openPieces, openText] = [new Set(open), ` ${open.join(' ')} `];
  const doubtful = [...new Set(piecesOf(page))].filter((piece) => !openPieces.has(piece));
  const doubtfulText = ` ${doubtful.join(' | ')} `;
  return (text) => {
    // A cell may be a piece's label or value alone, and so shorter than a run.
    const cells = (text.match(JSON_STRING) ?? []).map((cell) => ` ${unescapedWords(cell)} `);
    if (cells.some((cell) => cell.trim() && doubtfulText.includes(cell) && !openText.includes(cell))) return false;
    const words = unescapedWords(text);
    const quoted = new Set(Array.from({ length: RUN }, (_, less) => runsOf(words, RUN - less)).flat());
    const isQuoted = (run: string) => quoted.has(run) || (UNSPACED.test(run) && words.includes(run.slice(0, 8)));
    return doubtful.every((piece) =>
      runsOf(piece, RUN).every((run) => !isQuoted(run) || openText.includes(` ${run} `)),
    );
  };
}
