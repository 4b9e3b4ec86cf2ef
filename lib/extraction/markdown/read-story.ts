import { type PageNode, receiptAt } from '../../page/tree';
import { squash } from '../../text/normalise';
import { PRIORITY } from '../columns/labeller';
import { type Claim, claimsOf } from '../columns/values';
import { fact } from '../fields/facts';
import { soundsLikeIndustry } from '../fields/industries';
import { factsInProse } from '../fields/prose';
import { readTopic } from '../fields/read-topic';
import type { PageContext } from '../page-context';
import { blocksOf } from './blocks';

/** With more paragraphs than this, Readability tells the company's story from teasers and small print. */
const MANY_PARAGRAPHS = 14;
const PARAGRAPH = 70;

/** The markdown tier on a company page: what its prose states. `isOwn` says which elements are about the company. */
export function readStory(
  { page, findArticle }: PageContext,
  isOwn: (node: PageNode) => boolean,
  name: string,
): Claim[] {
  const paragraphs = page.nodes.filter((node) => node.tag === 'p' && node.textLength > PARAGRAPH && isOwn(node));
  const article = paragraphs.length > MANY_PARAGRAPHS ? findArticle?.(page) : undefined;
  const blocks = blocksOf(page, article).filter((block) => isOwn(block.node));
  const prose = blocks.filter(({ text }) => text.length > PARAGRAPH && !/^["“‘«]|cookie|©/i.test(text));
  const firstWord = squash(name.split(' ')[0] ?? '');
  const about =
    prose.slice(0, 3).find(({ text }) => squash(text).includes(firstWord)) ??
    prose[0] ??
    blocks.find(({ text, kind }) => kind !== 'item' && text.split(' ').length > 3 && !text.includes(':'));
  return blocks.flatMap((block, index) => {
    const { kind, text, node } = block;
    const isIndustry =
      kind === 'heading' &&
      index < 6 &&
      text.split(' ').length <= 3 &&
      !text.includes(name) &&
      soundsLikeIndustry(text);
    const facts = [
      ...factsInProse(text),
      ...(block === about ? readTopic('description', text) : []),
      ...fact('industry', isIndustry ? text : ''),
    ];
    return claimsOf(facts, receiptAt(node, text), PRIORITY.inferred);
  });
}
