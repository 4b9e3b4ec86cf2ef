import type { ColumnUse } from '../../model/lists';
import { HIDDEN_MARK, liesHidden } from '../../page/tree';
import { countWhere, mapDefined, shareOf } from '../../text/grouping';
import { once } from '../../text/memoize';
import { LATER_WORDS, SECOND_CHOICES, type Topic } from '../../vocabulary/labels';
import { wordsOf } from '../../vocabulary/words';
import { bareStatus, statusOf } from '../fields/deal';
import { type Fact, fact, LIKELY, yearsIn } from '../fields/facts';
import { fieldByWords } from '../fields/kinds';
import { factsInProse } from '../fields/prose';
import { readAlone, readAs } from '../fields/read-text';
import { readParts, readTag } from '../fields/read-topic';
import { lineSplitter } from '../names/line-parts';
import { captionOf } from './captions';
import type { Cell } from './card';
import { isHiddenBadge } from './cells';
import {
  type ColumnContext,
  isData,
  judge,
  type Proposal,
  proposalsFor,
  readableText,
  sampleOfColumn,
} from './column-topic';
import { type Filters, topicOfFilter } from './filters';
import type { Column, Grid } from './grid';
import { readTokens } from './tokens';

/** Where two columns give one field, the higher wins. */
export const PRIORITY = { chosen: 5, labelled: 4, hinted: 3, typed: 2, heading: 1.2, inferred: 1 } as const;

/** The decision for one column: how its cells are read, and why. */
export interface ColumnReader {
  column: Column;
  priority: number;
  read(cell: Cell): Fact[];
  reason: string;
  /** The fields that were considered, the likeliest first. */
  proposals?: Proposal[];
}

type Decision = Omit<ColumnReader, 'column'>;

const FLAG = /^(?:true|false|yes|no)$/i;
const MARKS_EXIT = /(?<![a-z])(?:exit(?:ed)?|acquired)(?![a-z])[^/]*$/i;
const TOKEN_TOPICS = new Set<Topic | undefined>(['industry', 'location', 'stage', 'status', 'fund', undefined]);
/** A less likely field that nothing names is not worth a question in review. */
const WORTH_ASKING = 0.2;
/** What this share of a list's cards have belongs to its template. */
const NEARLY_ALL = 0.9;
const PRIORITY_BY_SOURCE = { label: PRIORITY.labelled, markup: PRIORITY.hinted, values: PRIORITY.typed };
const SOURCE_WORDS = { label: 'its label proposes', markup: 'its markup proposes', values: 'its values suggest' };

/** A class name or attribute ranks this much below the text that it stands for. */
const MARKUP_PENALTY = 0.5;

/** How much lower a column ranks that is only a second choice for its field: "Tags" beside "Sector", "Current stage". */
function secondChoice({ identifier, label }: Column): number {
  const words = wordsOf(label?.text ?? identifier, true);
  return LATER_WORDS.test(words) || (!label && SECOND_CHOICES.test(words)) ? MARKUP_PENALTY / 2 : 0;
}

const ignored = (reason: string): Decision => ({ priority: 0, read: () => [], reason });

function reasonFor({ source, topic, chance }: Proposal): string {
  const verdict = chance >= LIKELY ? 'which is likely' : 'which is too doubtful to fill';
  return `${SOURCE_WORDS[source]} ${topic}, ${verdict}`;
}

/** The facts that rest on the proposal get its chance. A doubtful proposal keeps only what review can ask about. */
function withChance(facts: Fact[], { topic, chance, source }: Proposal): Fact[] {
  const isKept = chance >= LIKELY || ((chance >= WORTH_ASKING || source !== 'values') && topic !== 'description');
  return mapDefined(facts, (found) => (found.field !== topic ? found : isKept ? { ...found, chance } : undefined));
}

/** A switch such as `isExited` gives its status where it is on. */
function flagReader(column: Column): Decision {
  const status = statusOf(wordsOf(column.label?.text ?? column.identifier.split('.').at(-1) ?? '', true));
  if (!status || (column.distinct === 1 && column.cells.length > 1)) return ignored('a switch that tells no status');
  const read = ({ text }: Cell): Fact[] => fact('status', /^[ty]/i.test(text) ? status : '');
  return { priority: PRIORITY.hinted, read, reason: `a switch for ${status}` };
}

/** A status on every card counts where it is seen to show. A fetched page's style sheet may hide an exit badge. */
function constantReader({ filled }: Column): Decision {
  const status = bareStatus(filled[0]?.text ?? '');
  const isLive = (): boolean => filled[0]?.node?.element.ownerDocument.querySelector(`[${HIDDEN_MARK}]`) != null;
  if (!status || !filled[0]?.node || !(status === 'active' || filled.some(isHiddenBadge) || isLive()))
    return ignored('it never varies');
  const read = (cell: Cell): Fact[] => (liesHidden(cell.node) ? [] : readAlone(cell.text));
  return { priority: PRIORITY.typed, read, reason: 'a status, on the cards that show it' };
}

function textReader(context: ColumnContext): Decision {
  const { column, grid, texts, caption } = context;
  if (texts.every((text) => FLAG.test(text))) return flagReader(column);
  if (caption?.topic === 'other') return ignored('its label names none of our fields');
  const isConstant = column.distinct === 1 && grid.size > 2 && column.filled.length >= grid.size * NEARLY_ALL;
  if (isConstant && !caption?.topic && !(column.hint === 'status' && isData(column))) return constantReader(column);

  const proposals = proposalsFor(context);
  const [best] = proposals;
  const taken = best && best.chance >= LIKELY ? best : undefined;
  // Embedded data holds much that the page never shows, and a label of its own says what the words are about.
  const readsAlone = taken ? taken.topic !== 'description' : !isData(column) && column.hint !== 'other';
  const areTags = readsAlone && texts.some(fieldByWords);
  const known = new Map<string, Fact[]>();
  function factsIn(cell: Cell): Fact[] {
    const facts = best ? withChance(best.read(cell), best) : [];
    if (taken && facts.length > 0) return facts;
    const { text } = cell;
    const tags = areTags ? readParts(text, true) : [];
    // Under a label of its own, a fund is a co-investor.
    const alone = (tags.length > 0 || !readsAlone ? tags : readAlone(text)).filter(
      ({ field }) => field !== 'fund' || !caption,
    );
    return [...facts.filter(({ field }) => field === best?.topic), ...alone];
  }
  // Badges that differ and are all hidden are data for the page's filters.
  const isSwitchedOff = (cell: Cell): boolean =>
    isHiddenBadge(cell) && (column.distinct === 1 || !sampleOfColumn(column.filled).every(isHiddenBadge));
  return {
    priority: (taken ? PRIORITY_BY_SOURCE[taken.source] : PRIORITY.typed) - secondChoice(column),
    read(cell) {
      const kept = known.get(cell.text);
      const facts = kept ?? factsIn(cell);
      if (!kept) known.set(cell.text, facts);
      return facts.some(({ field }) => field === 'status') && isSwitchedOff(cell) ? [] : facts;
    },
    reason: best
      ? reasonFor(best)
      : readsAlone
        ? 'no field fits it, so each cell is read by its own words'
        : 'no field fits it',
    proposals,
  };
}

/** What stands beside the names in their column: "Acme (acquired by X)", "Acme – robots for warehouses". */
function nameReader(column: Column): Decision {
  const part = lineSplitter(column);
  const read = ({ text }: Cell): Fact[] => {
    const [name, rest] = part(text);
    if (!rest && !/[ (]/.test(name)) return [];
    const bracketed = readTag(/\((.+)\)/.exec(name)?.[1] ?? '').filter(({ field }) => field !== 'location');
    const tags = rest ? readParts(rest, true) : [];
    const described = rest && tags.length === 0 ? readAs('description', rest) : [];
    return [...(name.includes(' ') ? factsInProse(name) : []), ...bracketed, ...tags, ...described];
  };
  return { priority: PRIORITY.typed, read, reason: 'it holds the names' };
}

function pictureReader({ filled }: Column, size: number): Decision {
  const exits = countWhere(filled, ({ text }) => MARKS_EXIT.test(text));
  if (exits >= size * NEARLY_ALL) return ignored('it never varies');
  if (exits === 0) return ignored('a picture can only mark an exit, and none does');
  const read = ({ text }: Cell): Fact[] => fact('status', MARKS_EXIT.test(text) ? 'exited' : undefined);
  return { priority: PRIORITY.inferred, read, reason: 'a picture can only mark an exit' };
}

function markupReader(context: ColumnContext): Decision {
  const { column, grid, texts, filters } = context;
  const { hint, distinct, filled } = column;
  if (texts.every((text) => FLAG.test(text))) return flagReader(column);
  if (hint === 'name' || hint === 'website' || hint === 'other') return ignored(`its markup suggests ${hint}`);
  if (hint && !TOKEN_TOPICS.has(hint)) {
    const priority = hint === 'description' ? PRIORITY.inferred : PRIORITY.hinted;
    return { priority, read: ({ text }) => readAs(hint, text), reason: `its attribute is named for ${hint}` };
  }
  if (!hint && distinct === 1 && filled.length === grid.size) return ignored('it never varies');
  const areIds = !hint && column.kind === 'attribute' && distinct === grid.size && texts.length < grid.size;
  if (areIds || texts[0]?.includes('{')) return ignored('it holds ids or code');
  const facts = readTokens(column, grid.size, filters());
  const industries = sampleOfColumn(filled).flatMap(({ text }) =>
    (facts.get(text) ?? []).flatMap(({ field, value }) => (field === 'industry' ? value : [])),
  );
  const variety = new Set(industries).size / industries.length;
  const all = ({ text }: Cell): Fact[] => facts.get(text) ?? [];
  const asTags = { ...context, texts: industries, column: { ...column, variety } };
  const proposal = industries.length > 0 ? judge('industry', asTags, all) : undefined;
  return {
    priority: (hint ? PRIORITY.hinted : PRIORITY.typed) - MARKUP_PENALTY - secondChoice(column),
    read: (cell) => (proposal ? withChance(all(cell), proposal) : all(cell)),
    reason: proposal ? reasonFor(proposal) : "it is read through the page's filters",
    proposals: proposal && [proposal],
  };
}

function decide(context: ColumnContext, use: ColumnUse | undefined): Decision {
  const { column, grid } = context;
  if (use === 'ignore') return ignored('it was chosen to be left out');
  if (use === 'website' || use === 'detailUrl' || column.kind === 'link') return ignored('it holds links');
  if (use === 'name') return nameReader(column);
  if (use && column.kind !== 'classes')
    return { priority: PRIORITY.chosen, read: ({ text }) => readAs(use, text), reason: `it was chosen as ${use}` };
  if (column.kind === 'emphasis') return ignored('it is a part of a line');
  if (column.kind === 'alt' || column.kind === 'file') return pictureReader(column, grid.size);
  return column.kind === 'text' ? textReader(context) : markupReader(context);
}

/** Bare years date the investment where the cards also name the round or the founding year, or the page filters by them. */
function bearOutYears(readers: ColumnReader[], filters: () => Filters): ColumnReader[] {
  const givesRound = ({ column, read }: ColumnReader): boolean =>
    shareOf(sampleOfColumn(column.filled), (cell) =>
      read(cell).some(({ field }) => field === 'stage' || field === 'foundedYear'),
    ) >= LIKELY;
  const hasRounds = once(() => readers.some(givesRound));
  const isFilter = (year: string): boolean =>
    filters()
      .get(year)
      ?.some(
        (filter) =>
          yearsIn(filter.group.filters.map(({ label }) => label).join()).length > 1 &&
          (topicOfFilter(filter) ?? 'investmentYear') === 'investmentYear',
      ) ?? false;
  const borneOut = (found: Fact): Fact => {
    if (found.field !== 'investmentYear' || (found.chance ?? 1) >= LIKELY) return found;
    return hasRounds() || isFilter(found.value) ? { ...found, chance: undefined } : found;
  };
  // A year under a label that we do not know is not bare, and may date anything.
  return readers.map((reader) =>
    captionOf(reader.column) ? reader : { ...reader, read: (cell) => reader.read(cell).map(borneOut) },
  );
}

/** Decides once for each column which fields it gives. Names and links are read elsewhere. */
export function labelColumns(
  grid: Grid,
  nameColumns: Column[],
  uses: Record<string, ColumnUse>,
  filters: () => Filters,
): ColumnReader[] {
  const earlier = new Map<Topic, Column[]>();
  const readers = grid.columns.map((column): ColumnReader => {
    const caption = column.kind === 'text' ? captionOf(column) : undefined;
    const texts = sampleOfColumn(column.filled).map(readableText);
    const use = uses[column.key] ?? (nameColumns.includes(column) ? 'name' : undefined);
    const decision = decide({ column, grid, texts, caption, earlier, filters }, use);
    const [best] = decision.proposals ?? [];
    if (best && best.chance >= LIKELY) earlier.set(best.topic, [...(earlier.get(best.topic) ?? []), column]);
    return { column, ...decision };
  });
  return bearOutYears(readers, filters);
}
