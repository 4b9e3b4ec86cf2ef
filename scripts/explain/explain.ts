import { INVESTOR_MODEL, investorFeatures } from '../../lib/discovery/classify/investor-likeness';
import { readPage } from '../../lib/extraction/chain';
import { elementsOf } from '../../lib/extraction/columns/card';
import { findFilters } from '../../lib/extraction/columns/filters';
import { cardsOf, type List } from '../../lib/extraction/lists/list';
import { readStructure } from '../../lib/extraction/lists/read-structure';
import type { JudgedList } from '../../lib/extraction/lists/rejections';
import { LIST_MODEL } from '../../lib/extraction/lists/score';
import { type PageContext, pageContextOf } from '../../lib/extraction/page-context';
import type { ReadRequest } from '../../lib/model/reading';
import { textOf } from '../../lib/page/tree';
import { groupBy } from '../../lib/text/grouping';
import { columnLines } from './columns';
import { quoted, sharesText } from './shares';

const ROWS_SHOWN = 4;

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

/** Text in the cards that no column has, because the site builder has switched its element off. */
function unreadLines(list: List, { page, outline }: PageContext): string[] {
  const isOff = (id = 0): boolean => outline.holds[id] === 0;
  const unread = cardsOf(list)
    .flatMap(elementsOf)
    .flatMap(({ id, end }) => page.nodes.slice(id, end + 1))
    .filter((node) => node.textLength > 0 && isOff(node.id) && !isOff(node.parent?.id));
  return [...groupBy(unread, ({ tag, className }) => [`<${tag} class="${className}">`])].map(([markup, nodes]) => {
    const samples = [...new Set(nodes.map(textOf))].slice(0, ROWS_SHOWN).map(quoted);
    return `switched off: ${markup} on ${nodes.length} cards (${samples.join(', ')})`;
  });
}

function nameSourcesLine(list: List): string {
  const bySource = groupBy(list.whole().names.rows, (name) => [name ? `from ${name.from}` : 'without a name']);
  return `names: ${[...bySource].map(([source, rows]) => `${rows.length} ${source}`).join(', ')}`;
}

function listLines({ scored, rejection }: JudgedList, inFull: boolean, context: PageContext): string[] {
  const { list, features } = scored;
  const { names, links } = list.sample();
  const rows = names.rows.slice(0, ROWS_SHOWN).map((name, row) => {
    const named = name ? `${quoted(name.name)} from ${[name.from, ...name.backedBy].join(' and ')}` : 'no name';
    return `row: ${[named, ...new Set(links[row]?.map(({ url }) => url.href))].slice(0, ROWS_SHOWN).join('  ')}`;
  });
  const heading = list.candidate?.sections[0]?.text;
  const details = (): string[] => [
    nameSourcesLine(list),
    ...columnLines(list.whole(), () => findFilters(context.page, cardsOf(list))).map((line) => `column: ${line}`),
    ...unreadLines(list, context),
  ];
  return [
    '',
    `${rejection ? 'Rejected' : 'Chosen'}: ${list.key}, ${list.size} rows${heading ? ` under ${quoted(heading)}` : ''}`,
    ...indented([
      ...(rejection ? [`lost because ${rejection}`] : []),
      `is a portfolio: ${sharesText(LIST_MODEL, features)}`,
      ...rows,
      ...(inFull ? details() : []),
    ]),
  ];
}

/** Why the chain reads the page as it does, as lines of text. */
export async function explain(document: Document, url: string, request: ReadRequest = {}): Promise<string[]> {
  const { page, reading } = await readPage(document, url, request);
  const context = pageContextOf(page, request, async () => {});
  const judged = (await readStructure(context)).judgeAll();
  return [
    `Result: ${reading.kind}, ${reading.findings.length} companies`,
    ...indented(reading.trace.map(({ tier, found, notes }) => `${tier}: ${found} found. ${notes.join(' ')}`)),
    '',
    `Page: topic ${context.topic}, by its address, title ${quoted(page.title)} and main heading`,
    `  is an investor's: ${sharesText(INVESTOR_MODEL, investorFeatures(page))}`,
    `  a list needs log odds of ${context.threshold}`,
    ...judged.flatMap((each, rank) => listLines(each, rank === 0 || !each.rejection, context)),
  ];
}
