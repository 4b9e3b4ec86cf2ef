import type { ColumnUse } from '../../model/lists';
import { liesHidden } from '../../page/tree';
import { memoize } from '../../text/grouping';
import type { Topic } from '../../vocabulary/labels';
import { wordsOf } from '../../vocabulary/words';
import { stageIn, statusOf } from '../fields/deal';
import { type Fact, fact } from '../fields/facts';
import { isOnlyIndustry } from '../fields/industries';
import { factsInProse } from '../fields/prose';
import { readAlone, readAs } from '../fields/read-text';
import { readTag } from '../fields/read-topic';
import { lineSplitter } from '../names/line-parts';
import type { Cell } from './card';
import { isHiddenBadge } from './cells';
import { isData, shareOfCells, topicByHint, topicByValues } from './column-topic';
import type { Filters } from './filters';
import type { Column, Grid } from './grid';
import { readTokens } from './tokens';

/** How sure a reading is. Where two columns give one field, the surer wins. */
export const PRIORITY = { chosen: 5, labelled: 4, hinted: 3, typed: 2, inferred: 1 } as const;

/** The decision for one column: how its cells are read. */
export interface ColumnReader {
  column: Column;
  priority: number;
  read(cell: Cell): Fact[];
}

const FLAG = /^(?:true|false|yes|no)$/i;
const TOKEN_TOPICS = new Set<Topic | undefined>(['industry', 'location', 'stage', 'status', 'fund', undefined]);

/** A switch such as `isExited` gives its status where it is on. */
function flagReader(column: Column): ColumnReader | undefined {
  const status = statusOf(wordsOf(column.label?.text ?? column.identifier.split('.').at(-1) ?? '', true));
  if (!status || (column.distinct === 1 && column.cells.length > 1)) return undefined;
  return {
    column,
    priority: PRIORITY.hinted,
    read: ({ text }) => fact('status', /^(?:true|yes)$/i.test(text) ? status : ''),
  };
}

/** "Sector" is the industry where a card has "Tags" too. */
const priorityOfHint = ({ identifier }: Column): number =>
  PRIORITY.hinted - (/tag|categor|theme/i.test(identifier) ? 0.25 : 0);

/** A badge that every card holds counts only where the page shows it on some and hides it on others. */
function constantReader(column: Column): ColumnReader | undefined {
  if (readAlone(column.filled[0]?.text ?? '').length === 0 || !column.filled.some(isHiddenBadge)) return undefined;
  const isShown = (cell: Cell): boolean => !liesHidden(cell.node);
  return { column, priority: PRIORITY.typed, read: (cell) => (isShown(cell) ? readAlone(cell.text) : []) };
}

function textReader(column: Column, size: number, siblingTopic: Topic | undefined): [ColumnReader | undefined, Topic?] {
  function by(topic: Topic, priority: number): [ColumnReader, Topic] {
    const factsIn = (text: string): Fact[] => {
      const facts = readAs(topic, text);
      return facts.length > 0 || topic === 'other' || topic === 'description' ? facts : readAlone(text);
    };
    const read = column.variety < 0.7 ? memoize(factsIn) : factsIn;
    return [{ column, priority, read: ({ text }) => read(text) }, topic];
  }
  if (shareOfCells(column, (text) => FLAG.test(text)) === 1) return [flagReader(column)];
  if (column.label?.topic) return by(column.label.topic, PRIORITY.labelled);
  const isConstant = column.distinct === 1 && size > 2 && column.filled.length >= size * 0.9;
  if (isConstant && !(column.hint === 'status' && isData(column))) return [constantReader(column)];
  // Embedded data holds much that the page never shows, so only its keys can vouch for it.
  if (isData(column) && !column.hint) return [undefined];
  const byValues = isData(column) ? undefined : topicByValues(column);
  const byHint = topicByHint(column, byValues);
  if (byHint) return by(byHint, priorityOfHint(column));
  if (isData(column)) return [undefined];
  const topic = byValues ?? (siblingTopic === 'industry' ? siblingTopic : undefined);
  if (topic)
    return by(
      topic,
      topic === 'investmentYear' && shareOfCells(column, (text) => stageIn(text) !== undefined) < 0.5
        ? PRIORITY.inferred
        : PRIORITY.typed,
    );
  const isShown = (cell: Cell): boolean => column.distinct > 1 || !isHiddenBadge(cell);
  return [{ column, priority: PRIORITY.typed, read: (cell) => (isShown(cell) ? readAlone(cell.text) : []) }];
}

/** What stands beside the names in their column: "Acme (acquired by X)", "Acme – robots for warehouses". */
function nameReader(column: Column): ColumnReader {
  const part = lineSplitter(column);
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
  return { column, priority: PRIORITY.typed, read };
}

function markupReader(column: Column, size: number, filters: () => Filters): ColumnReader | undefined {
  const { kind, hint } = column;
  if (kind === 'alt' || kind === 'file') {
    const marksExit = (text: string): boolean =>
      /(?:^|[^a-z])(?:exit(?:ed)?|acquired)(?:[^a-z]|$)/i.test(text.slice(text.lastIndexOf('/') + 1));
    if (column.filled.filter((cell) => marksExit(cell.text)).length >= size * 0.9) return undefined;
    return {
      column,
      priority: PRIORITY.inferred,
      read: ({ text }) => fact('status', marksExit(text) ? 'exited' : undefined),
    };
  }
  if (shareOfCells(column, (text) => FLAG.test(text)) === 1) return flagReader(column);
  if (hint === 'name' || hint === 'website' || hint === 'other') return undefined;
  if (hint && !TOKEN_TOPICS.has(hint))
    return {
      column,
      priority: hint === 'description' ? PRIORITY.inferred : PRIORITY.hinted,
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
    priority: hint ? priorityOfHint(column) - 0.5 : PRIORITY.typed - 0.5,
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
      return { column, priority: PRIORITY.chosen, read: ({ text }) => readAs(use, text) };
    if (column.kind === 'emphasis') return [];
    if (column.kind !== 'text') return markupReader(column, grid.size, filters) ?? [];
    const place = column.key.replace(/\|?(?:#\d+)?$/, '');
    const [reader, topic] = textReader(column, grid.size, topics.get(place));
    topics.set(place, topic);
    return reader ?? [];
  });
}
