import { metadataOf } from '../../discovery/classify/metadata';
import { bareSection } from '../../discovery/classify/sections';
import { isHeading } from '../../page/outline';
import { attributeOf, type Page, type PageNode, textOf } from '../../page/tree';
import { squash } from '../../text/normalise';
import { BEFORE_A_NAME } from '../../vocabulary/names';
import { wordsOf } from '../../vocabulary/words';
import { fieldByWords } from '../fields/kinds';
import { isCeoTitle, isFounderTitle, looksLikePerson } from '../fields/people';
import { topicOfLabel } from '../fields/topics';
import { subjectOfHeading } from '../lists/subjects';
import { mentionOf, nameFromCaption, openingName, printedName } from '../names/tidy';

/** Where a page can spell its company's name, from the best spelling to the worst. */
export const SPELLING_PLACES = [
  'h1',
  'labelled',
  'heading',
  'employer',
  'afterPerson',
  'title',
  'subject',
  'mention',
  'caption',
] as const;
export type SpellingPlace = (typeof SPELLING_PLACES)[number];

export interface Spelling {
  name: string;
  place: SpellingPlace;
  node: PageNode;
}

export const MAX_SPELLINGS = 60;
export const MAX_LINE = 60;
const EMPLOYER = /(?:CEO|ounders?)(?:,| of| at| ?@| [-–—|]) ?(?!(?:Co|CEO|Founder)\b)(\p{Lu}[^,;]*)$/u;

export const isNavOrFooter = ({ tag }: PageNode): boolean => tag === 'nav' || tag === 'footer';
export const isLeaderTitle = (text: string): boolean => isCeoTitle(text) || isFounderTitle(text);

const isSiteWord = (name: string): boolean =>
  bareSection(wordsOf(name)) !== undefined ||
  topicOfLabel(name) !== undefined ||
  (!name.includes(' ') && subjectOfHeading(name) === 'portfolio');

/** The page's headings, images and lines of text, outside its menus and footer. */
export function lineElementsOf(page: Page): PageNode[] {
  const lines: PageNode[] = [];
  for (let id = page.body.id; id <= page.body.end; id++) {
    const node = page.nodes[id] as PageNode;
    const isLine =
      node.textLength > 0 && (isHeading(node) || node.content.some((part) => typeof part === 'string' && part !== ' '));
    if (node.tag === 'img' || isLine) lines.push(node);
    const isWhole = isLine && node.children.every(({ tag, children }) => tag !== 'img' && children.length === 0);
    if (isNavOrFooter(node) || isWhole) id = node.end;
  }
  return lines;
}

/** A heading's words, less a badge in an element of its own. */
function ownWords(heading: PageNode): string {
  const badge = heading.children.at(-1);
  const text = textOf(heading);
  return badge && fieldByWords(textOf(badge)) && text.endsWith(textOf(badge))
    ? text.slice(0, -textOf(badge).length).trim()
    : text;
}

/** Every text that could be the company's name. `linked` are the keys that the page's address and links suggest. */
export function spellingsOn(page: Page, lines: PageNode[], linked: string[]): Spelling[] {
  const spellings: Spelling[] = [];
  const titled = metadataOf(page).titleParts.flatMap((part) => printedName(part.replace(BEFORE_A_NAME, '')) ?? []);
  let previous = '';
  for (const node of lines) {
    const add = (place: SpellingPlace, name: string | undefined): void => {
      if (name && !isSiteWord(name)) spellings.push({ name, place, node });
    };
    if (spellings.length > MAX_SPELLINGS) break;
    if (node.tag === 'img') {
      add('caption', nameFromCaption(attributeOf(node, 'alt'), new Set()));
      continue;
    }
    const text = textOf(node);
    const [opening = ''] = (isHeading(node) ? ownWords(node) : text).replace(BEFORE_A_NAME, '').split(/\s[-–—|]\s|: /);
    if (isHeading(node)) add(node.tag === 'h1' ? 'h1' : 'heading', printedName(opening));
    if (text.length > MAX_LINE / 2) add('subject', openingName(text));
    if (text.length <= MAX_LINE) {
      add('employer', printedName(EMPLOYER.exec(text)?.[1] ?? ''));
      if (titled.includes(text)) add('mention', text);
      if (topicOfLabel(previous) === 'name') add('labelled', printedName(text));
      if (looksLikePerson(previous) && linked.some((key) => key.endsWith(squash(previous))) && !isLeaderTitle(text))
        add('afterPerson', printedName(text));
    }
    for (const key of linked) if (squash(text).includes(key)) add('mention', mentionOf(key, text));
    previous = text;
  }
  const node = page.nodes.find(({ tag }) => tag === 'title');
  return [
    ...spellings,
    ...titled.flatMap((name) => (node && !isSiteWord(name) ? { name, place: 'title' as const, node } : [])),
  ];
}
