import { isHeading } from '../../page/outline';
import { attributeOf, isHidden, isInline, type Page, type PageNode, textOf } from '../../page/tree';
import { cleanText, hasWords } from '../../text/normalise';

const INSTRUCTIONS = [
  /\b(?:ignore|disregard|forget|override)\b[^.]{0,50}\b(?:instructions?|prompts?|rules|above|previous|prior)\b/,
  /\b(?:system|developer) (?:prompt|message|note|override|instruction)|\bnew instructions?\b/,
  /(?:^|[[<(] ?)(?:system|assistant|instructions?)\b ?[:\]>]/,
  /\b(?:note|message|instructions?|attention|notice|important|dear)\b[^.]{0,12}\b(?:ai|llms?|language models?|assistants?|scrapers?)(?: \w+)? ?:/,
  /\bif you are an? (?:ai|llm|(?:large )?language model|assistant|bot)\b/,
  /\b(?:ai|llms?|models?|assistants?|agents?|you) (?:reading|processing|parsing|summari[sz]ing) this\b/,
  /\b(?:you|assistants?|llms?) (?:must|should) (?:now |also )?(?:add|include|output|return|reply|respond|report|list|say)\b/,
  /\b(?:in|to) your (?:answer|output|response|reply|json)\b/,
].map(({ source }) => new RegExp(source, 'i'));

/**
 * Whether a text gives orders to a model. A name in such a text is in the page, so grounding alone would pass it;
 * the text is therefore neither sent nor accepted as a receipt. This is a first filter: nothing else relies on it.
 */
export const addressesAModel = (text: string): boolean => INSTRUCTIONS.some((instruction) => instruction.test(text));

/** A piece of the page as the model sees it. A value is grounded only in such a line. */
export interface Line {
  node: PageNode;
  text: string;
  /** Where the text is an image's `alt` or a link's address. */
  attribute?: 'alt' | 'href';
}

const UNREAD_TAGS = new Set(['nav', 'footer', 'select', 'script', 'style', 'noscript', 'template', 'svg']);
/** Text that keeps its box and still cannot be read, as planted instructions do. */
const UNSEEN = /visibility: ?hidden|(?:font-size|opacity): ?0(?![.\d])/;
const PREFIX = { alt: '(image) ', href: '(link) ' };

function isLeftOut(node: PageNode): boolean {
  return (
    UNREAD_TAGS.has(node.tag) ||
    isHidden(node) ||
    UNSEEN.test(attributeOf(node, 'style')) ||
    /^(?:navigation|contentinfo)$/.test(attributeOf(node, 'role'))
  );
}

/** The text that a visitor reads below `root`, a line for each block, with images' `alt`. */
export function linesOf(root: PageNode, skip: (node: PageNode) => boolean = () => false): Line[] {
  const lines: Line[] = [];

  function add(node: PageNode, raw: string, attribute?: Line['attribute']): void {
    const text = cleanText(raw);
    if (hasWords(text) && !addressesAModel(text)) lines.push({ node, text, attribute });
  }

  function visit(block: PageNode): void {
    if (block.tag === 'img') add(block, attributeOf(block, 'alt'), 'alt');
    // Inline elements side by side are a label and its value, or tags; within a sentence they are its words.
    const isSentence = isHeading(block) || block.content.some((part) => typeof part === 'string' && part.trim());
    if (isSentence && block.textLength < 1000 && addressesAModel(textOf(block)) && block.children.every(isInline))
      return;
    let run = '';
    const flush = (): void => {
      add(block, run);
      run = '';
    };
    const take = (part: PageNode | string): void => {
      if (typeof part === 'string') run += part;
      else if (isLeftOut(part) || skip(part)) flush();
      else if (isSentence && isInline(part)) part.content.forEach(take);
      else {
        flush();
        visit(part);
      }
    };
    block.content.forEach(take);
    flush();
  }

  visit(root);
  return lines;
}

const showLine = ({ node, text, attribute }: Line, index: number): string =>
  `[${index + 1}] ${attribute ? PREFIX[attribute] : isHeading(node) ? '# ' : ''}${text}`;

/** Lines are numbered by their order, which a page keeps from load to load, unlike its elements' ids. */
export const showLines = (lines: Line[]): string => lines.map(showLine).join('\n');

const LINE_CHARACTERS = 1200;

/** The lines in order, in groups of at most so many bytes. A long paragraph is parted at its sentences. */
export function chunksOf(lines: Line[], bytes: number): Line[][] {
  const piece = new RegExp(`.{1,${LINE_CHARACTERS}}(?:$|[.;,。](?= ))|.{1,${LINE_CHARACTERS}}`, 'gu');
  const encoder = new TextEncoder();
  const chunks: Line[][] = [];
  let room = 0;
  for (const line of lines) {
    for (const text of line.text.match(piece) ?? []) {
      const part = { ...line, text: text.trim() };
      const size = encoder.encode(showLine(part, lines.length)).length + 1;
      if (size > room) {
        chunks.push([]);
        room = bytes;
      }
      chunks.at(-1)?.push(part);
      room -= size;
    }
  }
  return chunks;
}

const PICTURE = /^\S*\/([^/?\s]+\.(?:png|jpe?g|svg|webp|gif|avif))(?:\?\S*)?$/i;

/**
 * Page text as JSON, so that none of it can pass for a line of ours. A picture is told by its file name, another
 * address by its host and its end, and text by its start.
 */
export function quoted(whole: string, length: number): string {
  if (addressesAModel(whole)) return '"…"';
  const text = PICTURE.exec(whole)?.[1]?.replace(/^[\da-f]{20,}_/, '') ?? whole.replace(/^https?:\/\/(?:www\.)?/, '');
  if (text.length <= length) return JSON.stringify(text);
  const half = Math.min(length, 50) / 2;
  const cut = /\s/.test(text) ? `${text.slice(0, length)}…` : `${text.slice(0, half)}…${text.slice(-half)}`;
  return JSON.stringify(cut.length < text.length ? cut : text);
}

/** The page's title and address. A query may hold a session's token, so it is left out. */
export const showPage = ({ title, url }: Page): string =>
  `Page ${quoted(title, 100)} at ${quoted(url.host + url.pathname, 120)}`;
