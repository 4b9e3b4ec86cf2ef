import { type PageNode, receiptAt, textOf } from '../../page/tree';
import { latinLength } from '../../text/normalise';
import { BACKGROUND, KINDS_OF_FIRM } from '../../vocabulary/prose';
import { wordsOf } from '../../vocabulary/words';
import { PRIORITY } from '../columns/labeller';
import { type Claim, claimsOf } from '../columns/values';
import { fact } from '../fields/facts';
import { soundsLikeIndustry } from '../fields/industries';
import { readTopic } from '../fields/read-topic';
import type { PageContext } from '../page-context';
import { type Block, blocksOf } from './blocks';
import type { MentionFinder, Party } from './parties';
import { factsInParagraph } from './sentence-facts';

/** With more paragraphs than this, Readability tells the company's story from teasers and small print. */
const MANY_PARAGRAPHS = 14;
const PARAGRAPH = 70;
/** A quotation, small print, or the rest of a heading's sentence. */
const NO_DESCRIPTION = /^(?:["“‘«„]|(?:but|and) )|[Cc]ookie|©/;
const IS_A = /^(?:, [^,]+,)? (?:is|are|ist|sind|est|sommes|es|somos|è|zijn|är|er) /u;

/** "Larkspur is a private equity firm in Dublin", with no word of the company. */
function isAboutFirm(text: string, mentionsIn: MentionFinder): boolean {
  const mentions = text.search(KINDS_OF_FIRM) < 0 ? [] : mentionsIn(text);
  const [first] = mentions;
  return (
    first?.party === 'investor' &&
    IS_A.test(text.slice(first.end)) &&
    mentions.every(({ party }) => party !== 'company')
  );
}

/** The paragraph that says what the company does: the first, unless that is about the investor or the background. */
function descriptionAmong(blocks: Block[], mentionsIn: MentionFinder): Block | undefined {
  const isBackground = (block?: Block): boolean => block?.kind === 'heading' && BACKGROUND.test(wordsOf(block.text));
  const prose = blocks.filter(
    ({ text }, index) =>
      latinLength(text) > PARAGRAPH && !NO_DESCRIPTION.test(text) && !isBackground(blocks[index - 1]),
  );
  const subjectOf = ({ text }: Block): Party | undefined =>
    mentionsIn(text).find(({ party, isNamed, start }) => party !== 'other' && (isNamed || start === 0))?.party;
  const [first] = prose;
  if (!first)
    return blocks.find(({ text, kind }) => kind !== 'item' && text.split(' ').length > 3 && !text.includes(':'));
  return (subjectOf(first) === 'investor' && prose.find((block) => subjectOf(block) === 'company')) || first;
}

/** The markdown tier on a company page: what its prose states. `isOwn` says which elements are about the company. */
export function readStory(
  context: PageContext,
  isOwn: (node: PageNode) => boolean,
  mentionsIn: MentionFinder,
): Claim[] {
  const { page, findArticle } = context;
  const paragraphs = page.nodes.filter((node) => node.tag === 'p' && node.textLength > PARAGRAPH && isOwn(node));
  const article = paragraphs.length > MANY_PARAGRAPHS ? findArticle?.(page) : undefined;
  const blocks = blocksOf(page, article).filter(
    ({ node, text }) => isOwn(node) && textOf(node).includes(text) && !isAboutFirm(text, mentionsIn),
  );
  const about = descriptionAmong(blocks, mentionsIn);
  return blocks.flatMap((block, index) => {
    const { kind, text, node } = block;
    const isIndustry =
      kind === 'heading' &&
      index < 6 &&
      text.split(' ').length <= 3 &&
      mentionsIn(text).length === 0 &&
      soundsLikeIndustry(text);
    const facts = [
      ...factsInParagraph(text, mentionsIn),
      ...(block === about ? readTopic('description', text) : []),
      ...fact('industry', isIndustry ? text : ''),
    ];
    return claimsOf(facts, receiptAt(node, text), PRIORITY.inferred);
  });
}
