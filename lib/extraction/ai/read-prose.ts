import type { Answer } from '../../model/ai';
import type { Finding } from '../../model/finding';
import { isHeading } from '../../page/outline';
import { attributeOf, contains, linkAround, type Page, receiptAt, textOf } from '../../page/tree';
import { resolveLink } from '../../text/addresses';
import { groupBy } from '../../text/grouping';
import { sameSite } from '../../text/hosts';
import { nameKey, nameKeyOf } from '../../text/names';
import type { PageContext } from '../page-context';
import { correctableCopy, noteAgreement, overwrite } from './corrections';
import { type Grounded, ground, valuesFrom, websiteFrom } from './grounding';
import { chunksOf, type Line, showLines } from './lines';
import { askModel, type Dialogue, Unanswered } from './question';

/** Text beyond this is no portfolio in prose, and would cost more than it could give. */
const MAX_CHUNKS = 24;
/** A prompt with this many bytes of page leaves a 4,096-token context room for the answer. */
const CHUNK_BYTES = 4500;
const MAX_HALVINGS = 3;
/** A name with more characters than this before it stands inside a sentence. */
const LEAD_IN = 3;

interface NamedCompany {
  name: Grounded;
  values: Finding['values'];
}

/** The link that the name is written on. Code reads it, so that no prompt pays for addresses. */
function linkOn(page: Page, { line, value }: Grounded): Finding['values'] {
  const anchor =
    linkAround(line.node) ??
    page.anchors.find((inner) => contains(line.node, inner) && nameKey(textOf(inner)) === nameKey(value));
  const href = anchor ? attributeOf(anchor, 'href') : '';
  const url = resolveLink(page, href);
  if (!anchor || !url || url.href === page.url.href) return {};
  const receipt = receiptAt(anchor, href, 'href');
  if (sameSite(url, page.url)) return { detailUrl: { value: url.href, receipt } };
  const website = websiteFrom(page, url.href);
  return website ? { website: { value: website, receipt } } : {};
}

/** A company's facts stand between its name and the next company's, or in the heading above. */
function linesAbout(lines: Line[], start: number, starts: number[]): Line[] {
  const end = Math.min(lines.length, ...starts.filter((other) => other > start));
  const heading = lines.findLast((line, index) => index < start && isHeading(line.node) && !starts.includes(index));
  return [...lines.slice(start, end), ...(heading ? [heading] : [])];
}

function companiesIn(dialogue: Dialogue, page: Page, { companies }: Answer<'prose'>, lines: Line[]): NamedCompany[] {
  const named = companies.flatMap(({ name: value, line, facts }) => {
    const [name] = ground(page, { field: 'name', value, line }, lines);
    if (!name) dialogue.dropped += 1 + facts.length;
    return name ? [{ name, facts, start: lines.indexOf(name.line) }] : [];
  });
  const starts = named.map(({ start }) => start);
  return named.map(({ name, facts, start }) => {
    const claims = facts.map((fact) => ground(page, fact, lines, linesAbout(lines, start, starts)));
    dialogue.dropped += claims.filter((found) => found.length === 0).length;
    return { name, values: { ...valuesFrom([name, ...claims.flat()]), ...linkOn(page, name) } };
  });
}

/**
 * The names that stand where the page's names stand: in a kind of element that holds another name too, and inside a
 * sentence only where most do. A link needs no other name, unless it is in a sentence beside a list. So an order in the
 * page's prose adds no row. `listed` more stand in lists.
 */
function inPlace(mentions: NamedCompany[], listed: number): NamedCompany[] {
  const isInSentence = ({ name: { line, quote }, values }: NamedCompany): boolean =>
    line.text.indexOf(quote) > LEAD_IN && !values.website && !values.detailUrl && !line.attribute;
  // A name that the model repeats is still one.
  const countNames = (some: NamedCompany[]): number => new Set(some.map(({ name }) => nameKey(name.value))).size;
  const allowsSentences = countNames(mentions.filter(isInSentence)) * 2 > countNames(mentions) + listed;
  const places = groupBy(mentions, (mention) => [`${mention.name.line.node.tag} ${isInSentence(mention)}`]);
  const alike = new Set([...places.values()].filter((all) => countNames(all) > 1).flat());
  const standsOnALink = ({ name: { line, quote }, values }: NamedCompany): boolean =>
    Boolean(values.website ?? values.detailUrl) && (listed === 0 || line.text.indexOf(quote) <= LEAD_IN);
  return mentions.filter(
    (mention) =>
      standsOnALink(mention) ||
      ((alike.has(mention) || countNames(mentions) + listed === 1) && (allowsSentences || !isInSentence(mention))),
  );
}

/** Reads companies that stand in no list, chunk by chunk. A chunk that is too long for the model is halved. */
export async function readProse(
  dialogue: Dialogue,
  { page, investor }: PageContext,
  lines: Line[],
  listed: number,
  local: Finding[],
): Promise<Finding[]> {
  const mentions: NamedCompany[] = [];
  async function read(chunk: Line[], halvings: number): Promise<void> {
    try {
      if (!dialogue.cause)
        mentions.push(...companiesIn(dialogue, page, await askModel(dialogue, 'prose', showLines(chunk)), chunk));
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      if (!error.tooLong || chunk.length === 1 || halvings === MAX_HALVINGS) dialogue.cause = error.message;
      const middle = Math.ceil(chunk.length / 2);
      if (!dialogue.cause)
        for (const half of [chunk.slice(0, middle), chunk.slice(middle)]) await read(half, halvings + 1);
    }
  }
  const chunks = chunksOf(lines, CHUNK_BYTES);
  for (const chunk of chunks.slice(0, MAX_CHUNKS)) await read(chunk, 0);
  if (chunks.length > MAX_CHUNKS) dialogue.cause ??= 'The page is very long, so the model read only its first part.';

  const placed = inPlace(
    mentions.filter(({ name }) => !investor.includes(nameKey(name.value))),
    listed,
  );
  dialogue.dropped += mentions.length - placed.length;
  return [...groupBy(placed, ({ name }) => [nameKey(name.value)])].map(([key, same]) => {
    const values: Finding['values'] = Object.assign({}, ...same.map((mention) => mention.values).reverse());
    const known = local.find((finding) => nameKeyOf(finding) === key);
    const finding = correctableCopy(known ?? { method: 'ai-listing', values, signals: [] }, 'ai-listing');
    overwrite(finding, values);
    if (known) noteAgreement(finding);
    return finding;
  });
}
