import type { ColumnUse } from '../../model/lists';
import { cleanText } from '../../model/text';
import { wordsOf } from '../../model/vocabulary';
import { closest, HIDDEN_MARK } from '../../page/tree';
import { paragraphsOf } from '../embedded/markup';
import { type Fact, fact, titledPeople } from '../fields/facts';
import { isOnlyIndustry, soundsLikeIndustry } from '../fields/industries';
import { looksLikePerson } from '../fields/people';
import { isPlace } from '../fields/places';
import { factsInProse, factsInRound } from '../fields/prose';
import { readTag, readTopic } from '../fields/read-topic';
import { statusOf } from '../fields/status';
import type { Topic } from '../fields/topics';
import { lineParter } from '../naming/line-parts';
import type { Cell } from './cell';
import type { Filters } from './filters';
import type { Column, Grid } from './grid';
import { readTokens } from './tokens';

/** How sure a reading is. Where two columns give one field, the surer wins. */
export const SURE = { chosen: 5, labelled: 4, hinted: 3, typed: 2, inferred: 1 } as const;

/** The decision for one column: how its cells are read. */
export interface ColumnReader {
  column: Column;
  sureness: number;
  read(cell: Cell): Fact[];
}

const SAMPLE = 24;
const CALL_TO_ACTION =
  /^(?:learn|read|view|visit|see|find out|show|go to|discover|explore|click|open|why we)\b.{0,40}$/i;
const DATE_ALONE = /^(?:\p{L}{3,9}\.? |\d\d?\/)?(?:19|20)\d\d$/u;
const FLAG = /^(?:true|false|yes|no)$/i;
const TOKEN_TOPICS = new Set<Topic | undefined>(['industry', 'location', 'stage', 'status', 'fund', undefined]);

function shareOf(column: Column, test: (text: string) => boolean): number {
  const step = Math.ceil(column.filled.length / SAMPLE);
  const sample = column.filled.filter((_, index) => index % step === 0);
  return sample.filter((cell) => test(cell.text)).length / sample.length;
}

const isWordy = (text: string): boolean =>
  (text.includes(' ') ? text.length >= 12 : text.length >= 10 && /[\u2e80-\ud7ff]/.test(text)) &&
  !CALL_TO_ACTION.test(text);

/** What a text says by its own words, whatever its column. */
function readAlone(text: string): Fact[] {
  const tags = text.length <= 80 ? text.split(/\s\/\s|(?<=[\p{Ll}\d])\.(?: (?=\p{Lu})|$)/u).flatMap(readTag) : [];
  const round = factsInRound(text);
  const people = text.length <= 60 && /CEO|ounder/.test(text) && !/ by /.test(text) ? titledPeople(text) : [];
  return [...round, ...tags, ...people, ...(text.length > 3 ? factsInProse(text) : [])];
}

/** The topic that a column's values give away. */
function topicByValues(column: Column): Topic | undefined {
  const repeats = column.variety <= 0.7;
  if (shareOf(column, isPlace) >= 0.5) return 'location';
  if (shareOf(column, (text) => DATE_ALONE.test(text) || factsInRound(text).length > 0) >= 0.7) return 'investmentYear';
  const isTags = (text: string): boolean =>
    text.split(/\s*[,|/]\s*/).every((tag) => tag.split(' ').length <= 4 && !/\.$| \p{Ll}{4,} \p{Ll}/u.test(tag));
  const terse = shareOf(column, isTags) >= 0.8;
  const trades = shareOf(column, soundsLikeIndustry);
  const brief =
    shareOf(
      column,
      (text) =>
        text.split(' ').length <= 2 || (text.split(' ').length <= 4 && !/ \p{Ll}{4}/u.test(text) && trades >= 0.8),
    ) >= 0.7;
  if (terse && column.distinct > 1 && (repeats ? trades >= 0.3 : brief && trades >= 0.5)) return 'industry';
  return !repeats &&
    shareOf(column, (text) => isWordy(text) && !(looksLikePerson(text) && !soundsLikeIndustry(text))) >= 0.6
    ? 'description'
    : undefined;
}

function readAs(topic: Topic, text: string): Fact[] {
  if (topic !== 'description') return readTopic(topic, text);
  const prose = /[<&]/.test(text) ? cleanText(paragraphsOf(text).join(' ')) : text;
  const stated = readAlone(prose);
  const isOnlyFacts = stated.some(
    ({ quote = prose }) =>
      quote.length > prose.length * 0.7 ||
      (prose.length < 90 && /^acq/i.test(quote) && prose.startsWith(quote) && !/\p{Ll}\. /u.test(prose)),
  );
  return [...(isOnlyFacts || !isWordy(prose) ? [] : readTopic('description', prose)), ...stated];
}

/** A switch such as `isExited` gives its status where it is on. */
function flagReader(column: Column): ColumnReader | undefined {
  const status = statusOf(wordsOf(column.label?.text ?? column.identifier.split('.').at(-1) ?? '', true));
  if (!status || (column.distinct === 1 && column.cells.length > 1)) return undefined;
  return {
    column,
    sureness: SURE.hinted,
    read: ({ text }) => fact('status', /^(?:true|yes)$/i.test(text) ? status : ''),
  };
}

/** "Sector" is the industry where a card has "Tags" too. */
const surenessOfHint = ({ identifier }: Column): number =>
  SURE.hinted - (/tag|categor|theme/i.test(identifier) ? 0.25 : 0);

/** A badge that every card holds counts only where the page shows it on some and hides it on others. */
function constantReader(column: Column): ColumnReader | undefined {
  if (!column.filled.some((cell) => cell.hidden)) return undefined;
  const isShown = (cell: Cell): boolean =>
    !cell.hidden && !closest(cell.node, (node) => node.element.hasAttribute(HIDDEN_MARK));
  return { column, sureness: SURE.typed, read: (cell) => (isShown(cell) ? readAlone(cell.text) : []) };
}

function textReader(column: Column, size: number, siblingTopic: Topic | undefined): [ColumnReader | undefined, Topic?] {
  const by = (topic: Topic, sureness: number): [ColumnReader, Topic] => [
    {
      column,
      sureness,
      read: ({ text }) => {
        const facts = readAs(topic, text);
        return facts.length > 0 || topic === 'other' || topic === 'description' ? facts : readAlone(text);
      },
    },
    topic,
  ];
  if (shareOf(column, (text) => FLAG.test(text)) === 1) return [flagReader(column)];
  if (column.label?.topic) return by(column.label.topic, SURE.labelled);
  const isConstant = column.distinct === 1 && size > 2 && column.filled.length >= size * 0.9;
  if (isConstant && !(column.hint === 'status' && !column.filled[0]?.node)) return [constantReader(column)];
  const byValues = topicByValues(column);
  const { hint } = column;
  const hintHolds =
    hint &&
    hint !== 'name' &&
    hint !== 'website' &&
    (hint !== 'description' || byValues === 'description' || !column.filled[0]?.node) &&
    (hint === 'description' ||
      hint === 'other' ||
      hint === 'industry' ||
      byValues !== 'description' ||
      !column.filled[0]?.node ||
      hint === 'founders' ||
      hint === 'ceo' ||
      hint === 'location') &&
    (hint === 'other' || shareOf(column, (text) => readTopic(hint, text).length > 0) >= 0.5);
  if (hintHolds && !(hint === 'other' && byValues === 'description')) return by(hint, surenessOfHint(column));
  // Embedded data holds much that the page never shows, so only its keys can vouch for it.
  if (!column.filled[0]?.node) return [undefined];
  const topic = byValues ?? (siblingTopic === 'industry' ? siblingTopic : undefined);
  if (topic) return by(topic, topic === 'investmentYear' ? SURE.inferred : SURE.typed);
  const isShown = (cell: Cell): boolean => !cell.hidden || column.distinct > 1;
  return [{ column, sureness: SURE.typed, read: (cell) => (isShown(cell) ? readAlone(cell.text) : []) }];
}

/** What stands beside the names in their column: "Acme (acquired by X)", "Acme – robots for warehouses". */
function nameReader(column: Column): ColumnReader {
  const part = lineParter(column);
  const read = ({ text }: Cell): Fact[] => {
    const [name, rest] = part(text);
    const remarks = /[([:]|acq|exit/i.test(name)
      ? [
          ...factsInProse(name),
          ...readTag(/\((.+)\)/.exec(name)?.[1] ?? '').filter(({ field }) => field !== 'location'),
        ]
      : [];
    return rest
      ? [
          ...remarks,
          ...(readTag(rest).length > 0
            ? readTag(rest)
            : readAs(isOnlyIndustry(rest) ? 'industry' : 'description', rest)),
        ]
      : remarks;
  };
  return { column, sureness: SURE.typed, read };
}

function markupReader(column: Column, size: number, filters: () => Filters): ColumnReader | undefined {
  const { kind, hint } = column;
  if (kind === 'alt' || kind === 'file') {
    const marksExit = (text: string): boolean =>
      /(?:^|[^a-z])(?:exit(?:ed)?|acquired)(?:[^a-z]|$)/i.test(text.slice(text.lastIndexOf('/') + 1));
    if (column.filled.filter((cell) => marksExit(cell.text)).length >= size * 0.9) return undefined;
    return {
      column,
      sureness: SURE.inferred,
      read: ({ text }) => fact('status', marksExit(text) ? 'exited' : undefined),
    };
  }
  if (shareOf(column, (text) => FLAG.test(text)) === 1) return flagReader(column);
  if (hint === 'name' || hint === 'website' || hint === 'other') return undefined;
  if (hint && !TOKEN_TOPICS.has(hint))
    return {
      column,
      sureness: hint === 'description' ? SURE.inferred : SURE.hinted,
      read: ({ text }) => readAs(hint, text),
    };
  const saysNothing = hint
    ? false
    : column.distinct === 1
      ? column.filled.length === size
      : kind === 'attribute' && column.distinct === size && size > 12;
  if (saysNothing || column.filled[0]?.text.includes('{')) return undefined;
  const facts = readTokens(column, size, filters());
  return {
    column,
    sureness: hint ? surenessOfHint(column) - 0.5 : SURE.typed - 0.5,
    read: ({ text }) => facts.get(text) ?? [],
  };
}

/** Decides once for each column which fields it gives. Names and links are read elsewhere. */
export function labelColumns(
  grid: Grid,
  nameColumns: Column[],
  uses: Record<string, ColumnUse>,
  filters: () => Filters,
): ColumnReader[] {
  const topics = new Map<string, Topic | undefined>();
  return grid.columns.flatMap((column): ColumnReader | [] => {
    const use = uses[column.key];
    if (use === 'ignore' || use === 'website' || use === 'detailUrl' || column.kind === 'link') return [];
    if (use === 'name' || (!use && nameColumns.includes(column))) {
      return nameReader(column);
    }
    if (use && column.kind !== 'classes')
      return { column, sureness: SURE.chosen, read: ({ text }) => readAs(use, text) };
    if (column.kind === 'lead') return [];
    if (column.kind !== 'text') return markupReader(column, grid.size, filters) ?? [];
    const place = column.key.replace(/\|?(?:#\d+)?$/, '');
    const [reader, topic] = textReader(column, grid.size, topics.get(place));
    topics.set(place, topic);
    return reader ?? [];
  });
}
