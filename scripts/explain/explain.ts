import { INVESTOR_MODEL } from '../../lib/discovery/classify/investor-likeness';
import { readPage } from '../../lib/extraction/chain';
import { elementsOf } from '../../lib/extraction/columns/card';
import { findFilters } from '../../lib/extraction/columns/filters';
import { COMPANY_NAME_MODEL } from '../../lib/extraction/company/company-name';
import { COMPANY_VALUE_MODEL } from '../../lib/extraction/company/value-features';
import { COMPANY_PAGE_MODEL, tryCompanyPage } from '../../lib/extraction/company-page';
import { FURTHER_LIST_MODEL } from '../../lib/extraction/lists/choose';
import { cardsOf, type List } from '../../lib/extraction/lists/list';
import { readStructure } from '../../lib/extraction/lists/read-structure';
import type { JudgedList } from '../../lib/extraction/lists/rejections';
import { isCoveredBy, RIVAL_MODEL, rivalFeatures } from '../../lib/extraction/lists/rivals';
import { readRows } from '../../lib/extraction/lists/rows';
import { LIST_MODEL } from '../../lib/extraction/lists/score';
import { ROW_MODEL } from '../../lib/extraction/lists/strays';
import { type PageContext, pageContextOf, withListEvidence } from '../../lib/extraction/page-context';
import { atOnce } from '../../lib/extraction/steps';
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

function strayLines(list: List, { page, investor }: PageContext): string[] {
  return atOnce(readRows(list, () => findFilters(page, cardsOf(list)), investor))
    .filter(({ odds }) => odds < 0)
    .map(({ name, features }) => `stray ${quoted(name.name)} is a company: ${sharesText(ROW_MODEL, features)}`);
}

function listLines(
  { scored, rejection, comparison }: JudgedList,
  judged: JudgedList[],
  context: PageContext,
): string[] {
  const { list, features } = scored;
  const inFull = !rejection || judged[0]?.scored === scored;
  const rival = judged.find((other) => rejection && !other.rejection && isCoveredBy(list, other.scored.list))?.scored;
  const lost = rejection ?? (context.isInvestors ? undefined : "the site does not look like an investor's");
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
    ...strayLines(list, context),
  ];
  return [
    '',
    `${lost ? 'Rejected' : 'Chosen'}: ${list.key}, ${list.size} rows${heading ? ` under ${quoted(heading)}` : ''}`,
    ...indented([
      ...(lost ? [`lost because ${lost}`] : []),
      `is a portfolio: ${sharesText(LIST_MODEL, features)}`,
      ...(rival ? [`beats ${rival.list.key}: ${sharesText(RIVAL_MODEL, rivalFeatures(scored, rival))}`] : []),
      ...(comparison ? [`belongs with the best list: ${sharesText(FURTHER_LIST_MODEL, comparison)}`] : []),
      ...rows,
      ...(inFull ? details() : []),
    ]),
  ];
}

/** Why the chain reads the page as it does, as lines of text. */
export async function explain(document: Document, url: string, request: ReadRequest = {}): Promise<string[]> {
  const { page, reading } = await readPage(document, url, request);
  const byWords = pageContextOf(page, request);
  const structure = atOnce(readStructure(byWords));
  const context = withListEvidence(byWords, structure.siteFeatures);
  const company = tryCompanyPage(context, structure);
  const judged = structure.judgeAll();
  return [
    `Result: ${reading.kind}, ${reading.findings.length} companies`,
    ...indented(reading.trace.map(({ tier, found, notes }) => `${tier}: ${found} found. ${notes.join(' ')}`)),
    '',
    `Page: topic ${context.topic}, by its address, title ${quoted(page.title)} and main heading`,
    `  is an investor's: ${context.siteFeatures ? sharesText(INVESTOR_MODEL, context.siteFeatures) : 'vouched for'}`,
    ...(company
      ? [
          `  is the page of ${quoted(company.finding.values.name?.value ?? '')}: ${sharesText(COMPANY_PAGE_MODEL, company.features)}`,
          `    is the name: ${sharesText(COMPANY_NAME_MODEL, company.nameFeatures)}`,
          ...Object.entries(company.valueFeatures).map(
            ([field, features]) => `    ${field} is right: ${sharesText(COMPANY_VALUE_MODEL, features)}`,
          ),
        ]
      : []),
    ...judged.flatMap((each) => listLines(each, judged, context)),
  ];
}
