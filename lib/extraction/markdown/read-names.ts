import { sectionOf } from '../../discovery/classify/sections';
import type { Finding } from '../../model/finding';
import { type Page, receiptAt, textOf } from '../../page/tree';
import { countBy } from '../../text/grouping';
import { nameKey } from '../../text/names';
import { wordsOf } from '../../vocabulary/words';
import type { Cell } from '../columns/card';
import { findingOf } from '../columns/finding';
import { gridOf } from '../columns/grid';
import { PRIORITY } from '../columns/labeller';
import { linksOf } from '../columns/row-links';
import { type Claim, claimsOf } from '../columns/values';
import { fact } from '../fields/facts';
import { soundsLikeIndustry } from '../fields/industries';
import { hasGivenName } from '../fields/people';
import { factsInProse } from '../fields/prose';
import { readTag } from '../fields/read-topic';
import { topicOfLabel } from '../fields/topics';
import { isTagName } from '../lists/sample-rows';
import { subjectOfHeading } from '../lists/subjects';
import { type InvestorKeys, namesInvestor } from '../names/investor';
import { isCommonWord, isSentence, plainOpeningName, printedName } from '../names/tidy';
import type { PageContext } from '../page-context';
import { type Block, blocksOf } from './blocks';

interface NameInProse {
  name: string;
  block: Block;
  /** The block is about this company alone. */
  alone: boolean;
  around: Claim[];
}

const INTRODUCES =
  /\b(?:(?:portfolio(?: companies)?|investments|holdings|exits|companies(?: we(?:['’]ve| have)? (?:backed|invested in))?)(?: \p{L}+){0,3}? (?:includes?d?|comprises?|consists? of|are|such as|like)|(?:we|has|have|['’]ve)(?: \p{L}+){0,2}? (?:invested in|backed|back|investors? in)(?: (?:companies|startups) (?:such as|like|including))?|investiert in|investi dans|(?:portfolio|investments|exits):):? /iu;
const ANNOUNCES =
  /\b(?:invested in|investors? in|backed|portfolio|investments|holdings)\b.{0,30}(?:\bfollowing (?:\w+ )?(?:companies|businesses|startups).{0,3}|(?:includes?|companies|are):)$/i;
const SEPARATOR = /\s*(?:[,;•·|]|\s(?:and|und|et|y|as well as)\s)\s*(?:and\s)?/;
const MIN_NAMES = 3;
const MAX_PAGE_TEXT = 60_000;

/** The names of "Acme, Bolt Labs (acquired) and Cora. More text". The run ends at the first part that is no name. */
function enumerated(text: string): string[] {
  const names: string[] = [];
  const sentence = text.replace(/\([^)]*\)/g, '').split(/(?<!\b(?:Inc|Co|Ltd|Corp|St))\.(?:\s|$)/)[0] ?? '';
  for (const part of sentence.split(SEPARATOR).filter(Boolean)) {
    if (/^(?:Inc|LLC|Ltd)\.?$/.test(part)) continue;
    const name =
      /^(?:\p{Ll}*[\p{Lu}\d]|\S+\.\p{Ll}{2,3}$)/u.test(part) &&
      part.split(' ').length <= 5 &&
      !/ \p{Ll}{4,}/u.test(part)
        ? printedName(part)
        : undefined;
    if (!name) break;
    names.push(name);
  }
  const areNames =
    names.filter((name) => readTag(name).length > 0 || (!name.includes(' ') && soundsLikeIndustry(name))).length * 2 <
    names.length;
  return names.length >= MIN_NAMES && areNames ? names : [];
}

const claimsIn = (block: Block, facts: Parameters<typeof claimsOf>[0]): Claim[] =>
  claimsOf(facts, receiptAt(block.node, block.text), PRIORITY.typed);

const splitsAsLabel = (text: string): boolean => topicOfLabel(text.split(/:| - /, 1)[0] ?? '') !== undefined;

/** The company that a paragraph or item is about: its bold or linked opening, its subject, or all of a short item. */
function subjectOf({ kind, text, emphasis }: Block): string | undefined {
  const name = emphasis
    ? printedName(emphasis)
    : kind === 'item' && text.length < 40
      ? printedName(text)
      : plainOpeningName(text);
  return name &&
    !isSentence(name) &&
    !isCommonWord(name) &&
    !/: |\d{4}/.test(name) &&
    !hasGivenName(name) &&
    !isTagName(name) &&
    !sectionOf(wordsOf(name))
    ? name
    : undefined;
}

function namesIn(blocks: Block[], isPortfolioPage: boolean): NameInProse[] {
  const mentions: NameInProse[] = [];
  let listing = isPortfolioPage;
  let around: Claim[] = [];
  for (const block of blocks) {
    const { text } = block;
    if (block.kind === 'heading' || (block.emphasis === text && subjectOfHeading(text))) {
      const subject = subjectOfHeading(text);
      const isIndustry = !subject && text.split(' ').length <= 4 && soundsLikeIndustry(text);
      listing =
        sectionOf(wordsOf(text)) === 'portfolio' ||
        (listing && (subject ?? 'portfolio') === 'portfolio' && (isPortfolioPage || isIndustry));
      around = claimsIn(block, [
        ...readTag(text),
        ...fact('industry', isIndustry ? text : ''),
        ...fact('listedUnder', text.length <= 60 ? text : ''),
      ]);
      continue;
    }
    const intro = INTRODUCES.exec(text);
    const names = intro
      ? enumerated(text.slice(intro.index + intro[0].length))
      : listing && text.split(SEPARATOR).length * 30 > text.length
        ? enumerated(text)
        : [];
    const exits = claimsIn(block, fact('status', intro && /exit/i.test(intro[0]) ? 'exited' : ''));
    if (names.length > 0)
      mentions.push(...names.map((name) => ({ name, block, alone: false, around: [...around, ...exits] })));
    else if (ANNOUNCES.test(text)) {
      listing = true;
      around = claimsIn(block, fact('status', /\bcurrent/i.test(text) ? 'active' : ''));
    } else if (listing) {
      const name = splitsAsLabel(text) ? undefined : subjectOf(block);
      if (name) mentions.push({ name, block, alone: true, around });
    }
  }
  return mentions;
}

function findingFrom({ name, block, alone, around }: NameInProse, page: Page, investor: InvestorKeys): Finding {
  const { node, text } = block;
  const cell: Cell = { kind: 'text', place: 'text', text, receipt: receiptAt(node, text), node };
  const anchors = page.anchors.filter(
    (anchor) =>
      anchor.id >= node.id &&
      anchor.id <= node.end &&
      (alone ? text.includes(textOf(anchor)) : textOf(anchor) === name),
  );
  const cells = anchors.map((anchor): Cell => {
    const href = anchor.element.getAttribute('href') ?? '';
    return { kind: 'link', place: 'link', text: href, receipt: receiptAt(anchor, href, 'href'), node: anchor };
  });
  const [links = []] = linksOf(gridOf([alone ? [...cells, cell] : cells]), page);
  const remark = alone ? text : (/^ ?\([^)]*\)/.exec(text.slice(text.indexOf(name) + name.length))?.[0].trim() ?? '');
  const own = claimsIn(block, [
    ...factsInProse(remark),
    ...fact('description', alone && text.length > name.length + 15 ? text : ''),
  ]);
  const named = {
    name,
    key: nameKey(name),
    cell: { ...cell, receipt: receiptAt(node, name) },
    from: 'text' as const,
    backedBy: [],
  };
  return { method: 'fallback-markdown', ...findingOf(named, [...own, ...around], links, investor) };
}

/** The markdown tier on a page without a regular list: companies named in sentences, items and paragraphs. */
export function readNamesInProse({ page, isPortfolio, investor }: PageContext): Finding[] {
  if (page.body.textLength > MAX_PAGE_TEXT) return [];

  // Single letters are the index over an empty page.
  const all = namesIn(blocksOf(page), isPortfolio).filter(
    ({ name }) => name.length > 1 && !namesInvestor(investor, name),
  );
  // Paragraphs about companies come in a row; a lone bold line is something else.
  const formOf = ({ block: { node } }: NameInProse): string => `${node.tag} ${node.parent?.className}`;
  const forms = countBy(all, formOf);
  const mentions = all.filter((mention) => (forms.get(formOf(mention)) ?? 0) >= MIN_NAMES);
  const distinct = new Map(mentions.toReversed().map((mention) => [nameKey(mention.name), mention]));
  return distinct.size < MIN_NAMES
    ? []
    : mentions
        .filter((mention) => distinct.get(nameKey(mention.name)) === mention)
        .map((mention) => findingFrom(mention, page, investor));
}
