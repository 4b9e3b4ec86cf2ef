import { isHeading } from '../../page/outline';
import { closest, contains, type PageNode, receiptAt, textOf } from '../../page/tree';
import { mapDefined } from '../../text/grouping';
import { memoize } from '../../text/memoize';
import type { Topic } from '../../vocabulary/labels';
import { bareStatus } from '../fields/deal';
import { fieldByWords } from '../fields/kinds';
import { hasGivenName, isCeoTitle, isFounderTitle, looksLikePerson, peopleIn } from '../fields/people';
import { readTopic } from '../fields/read-topic';
import { topicOfCaption, topicOfLabel } from '../fields/topics';
import type { Cell } from './card';
import { captionIn, type OwnLabels } from './own-labels';

/** "Founder & CEO" or "CEO of Acme", with no name in it. "Founders" and "CEO:" are labels for what follows. */
const isBareTitle = (text: string): boolean =>
  text.length <= 60 &&
  /^(?:co|found|ceo|chief)/i.test(text) &&
  !/:$|founders$/i.test(text) &&
  (isCeoTitle(text) || isFounderTitle(text)) &&
  !peopleIn(text.replace(/ (?:of|at|@).*/, '')).some(({ name }) => hasGivenName(name) || !text.includes(`/ ${name}`));

/** A person's name and the title under it as one cell, unless the title is the label of a name that follows. */
function titledPerson(person: Cell, title: Cell, next: Cell | undefined): Cell | undefined {
  const titleNode = title.node;
  if (!titleNode || person.label || !isBareTitle(title.text) || !looksLikePerson(person.text)) return undefined;
  const box = closest(person.node, (node) => contains(node, titleNode));
  const isFollowed = next?.node && box && contains(box, next.node) && peopleIn(next.text).length > 0;
  if (isFollowed && (hasGivenName(next.text) || !hasGivenName(person.text))) return undefined;
  return {
    ...person,
    text: `${person.text}, ${title.text}`,
    place: 'label:people',
    label: { text: 'People', topic: 'people' },
  };
}

const LABELLED_LINE = /^([^:：–—]{2,36}?)\s*(?:[:：]|\s[-–—](?=\s))\s*(\S.*)$/s;
const LABELLED_YEAR = /^(\D{4,24}) ((?:19|20)\d\d.{0,5})$/;
const LABELLED_TAG = /^(\S+) (?:at|in) (\D+)$/;
const MAY_BE_LABELLED = /^.{2,37}[:：–—\d-]|^\S+ (?:at|in) /;
const MAX_VALUES = 12;

const OPEN_TOPICS = new Set<Topic>(['other', 'people', 'milestones', 'location', 'industry', 'stage', 'fund']);
const MAX_VALUE = 200;

/** A label governs a value that reads as its topic. Where values can be any words, the column is judged later. */
const fits = (topic: Topic, text: string): boolean =>
  readTopic(topic, text).length > 0 || (OPEN_TOPICS.has(topic) && text.length <= MAX_VALUE && !topicOfLabel(text));

/** "Stage" and "Invested" on two lines of one element are one label. */
function wholeLabel(first: Cell | undefined, second: Cell): Cell | undefined {
  if (first?.kind !== 'text' || second.kind !== 'text') return undefined;
  if (first.node !== second.node && first.node?.parent !== second.node?.parent) return undefined;
  const text = `${first.text} ${second.text}`;
  const box = first.node?.parent;
  const areTogether = first.node === second.node || (box?.textLength ?? 0) <= text.length;
  return areTogether && topicOfLabel(text) ? { ...first, text } : undefined;
}

const placeUnder = memoize((label) => `label:${label.toLowerCase().replace(/[:：\s]+$/, '')}`);

function labelled(cell: Cell, text: string, topic: Topic | undefined, value = cell.text): Cell {
  const receipt = value === cell.text || !cell.node ? cell.receipt : receiptAt(cell.node, value);
  return { kind: cell.kind, place: placeUnder(text), text: value, receipt, node: cell.node, label: { text, topic } };
}

/** The ways in which a line may be a label and its value: "Sector: Energy", "Founded 2019", "Based in Oslo". */
const labelsInLine = memoize((text): [label: string, value: string][] => {
  const [, before, after] = LABELLED_LINE.exec(text) ?? [];
  const [, word = '', date] = LABELLED_YEAR.exec(text) ?? [];
  const [, verb, tag] = LABELLED_TAG.exec(text) ?? [];
  const ways: [string, string][] = before && after ? [[before, after]] : [];
  if (date && (topicOfLabel(word) === 'investmentYear' || topicOfLabel(word) === 'foundedYear'))
    ways.push([word, date]);
  if (verb && tag && fieldByWords(tag)) ways.push([verb, tag]);
  return ways;
});

/** A label and its value in one line. In "<b>Sector</b> Energy" the `next` cell is the label. */
function splitLine(cell: Cell, next: Cell | undefined, own: Set<string>): Cell | undefined {
  let ways = MAY_BE_LABELLED.test(cell.text) ? labelsInLine(cell.text) : [];
  if (next?.kind === 'emphasis' && cell.text.startsWith(next.text))
    ways = [...ways, [next.text, cell.text.slice(next.text.length).replace(/^[\s:：–—-]+/, '')]];
  for (const [label, value] of ways) {
    const topic = value ? topicOfLabel(label) : undefined;
    if (topic && fits(topic, value)) return labelled(cell, label, topic, value);
  }
  if (own.size === 0) return undefined;
  const [caption = '', rest] = captionIn(cell) ?? [];
  // "IPO: NYSE" and "Exited: Series A" open with a value.
  return rest && own.has(caption) && !fieldByWords(caption)
    ? labelled(cell, caption, topicOfCaption(caption), rest)
    : undefined;
}

/** The texts that a label on a line of its own stands before: those in its box, or else the one that follows. */
function valuesAfter(index: number, lines: Cell[]): Cell[] {
  const [label, first] = [lines[index]?.node, lines[index + 1]];
  if (!label || !first?.node) return [];
  const firstNode = first.node;
  const box = closest(label, (node) => contains(node, firstNode));
  const branch = closest(firstNode, (node) => node.parent === box) ?? firstNode;
  const opensBox = box !== undefined && textOf(box).startsWith(lines[index]?.text ?? '');
  const values: Cell[] = [];
  for (const cell of lines.slice(index + 1, index + 1 + MAX_VALUES)) {
    const node = cell.node as PageNode;
    if (cell.label || (values.length > 0 && (topicOfLabel(cell.text) || cell.text.endsWith(':')))) break;
    const isLikeLabel = (other: PageNode): boolean => other.tag === label.tag && other.className === label.className;
    if (isLikeLabel(node) && (!isLikeLabel(firstNode) || isHeading(node) || node.tag === 'dt') && node !== label) break;
    const isTwin =
      node.tag === firstNode.tag && node.className === firstNode.className && node.parent === firstNode.parent;
    const inBox = box !== undefined && contains(box, node) && box.textLength < 300 && opensBox;
    if (
      cell !== first &&
      !(branch !== label && contains(branch, node) && branch.textLength < 400) &&
      !(inBox && (isTwin || cell.text.length < 60))
    )
      break;
    values.push(cell);
  }
  return values;
}

/** The value of a caption that stands under it, the two being all that their box holds. */
function valueBefore(index: number, lines: Cell[]): Cell | undefined {
  const [value, label] = [lines[index - 1], lines[index]];
  const labelNode = label?.node;
  if (!value || !labelNode || value.label || label.text.endsWith(':') || label.node?.tag === 'a') return undefined;
  const box = closest(value.node, (node) => contains(node, labelNode));
  const isAlone = [lines[index - 2], lines[index + 1]].every(
    (other) => !(box && other?.node && contains(box, other.node)),
  );
  return isAlone && lines.length > 2 && !topicOfLabel(value.text) ? value : undefined;
}

/** Labels in a row, and then their values in a row. Gives the value for each label from `index` on. */
function valuesAcross(index: number, lines: Cell[]): Cell[] {
  const parent = lines[index]?.node?.parent;
  let count = 0;
  while (lines[index + count]?.node?.parent === parent && topicOfLabel(lines[index + count]?.text ?? '')) count++;
  const values = count > 1 ? lines.slice(index + count, index + 2 * count) : [];
  const box = values[0]?.node?.parent;
  return box !== parent &&
    values.length === count &&
    values.every((value) => value.node?.parent === box) &&
    !topicOfLabel(values[0]?.text ?? '')
    ? values
    : [];
}

/** Whether all that follows a label in its box is an empty paragraph, where its value would be. */
function hasEmptySlot(label: PageNode | undefined): boolean {
  const slot = label?.parent?.children[label.parent.children.indexOf(label) + 1];
  return slot?.tag === 'p' && label?.parent?.textLength === label?.textLength;
}

/** The values that the label at `index` governs, if the text there is a label. */
function valuesOf(topic: Topic, index: number, lines: Cell[], isFree: (cell: Cell) => boolean): Cell[] {
  if (hasEmptySlot(lines[index]?.node)) return [];
  const before = valueBefore(index, lines);
  const values = before && isFree(before) && fits(topic, before.text) ? [before] : valuesAfter(index, lines);
  const text = values[0]?.text ?? '';
  // "Exited" and "Growth" are labels and values both; a badge "Exited" before a sentence is no label.
  const mayBeLabelLike = topic === 'status' || topic === 'stage' || topic === 'fund';
  const isPair =
    text !== '' &&
    fits(topic, text) &&
    (mayBeLabelLike || !topicOfLabel(text)) &&
    (topic !== 'exitYear' || text.length <= 40);
  return isPair ? values : [];
}

/** Pairs a card's labels with their values. The labels leave the cells, and give the values their column. */
export function pairLabels(
  read: Cell[],
  { own, badgeLines }: OwnLabels = { own: new Set(), badgeLines: new Set() },
): Cell[] {
  const cells: Cell[] = [];
  for (const cell of read) {
    const whole = wholeLabel(cells.at(-1), cell);
    if (whole) cells.pop();
    cells.push(whole ?? cell);
  }
  const changed = new Map<Cell, Cell | undefined>();
  const lines: Cell[] = [];
  cells.forEach((cell, index) => {
    if (cell.kind !== 'text') return;
    const next = cells[index + 1];
    const split = splitLine(cell, next, own);
    if (split) changed.set(cell, split);
    if (split && next?.kind === 'emphasis') changed.set(next, undefined);
    lines.push(split ?? cell);
  });

  function isOwnLabel(cell: Cell): boolean {
    if (own.size === 0) return false;
    const [caption = '', rest] = captionIn(cell) ?? [];
    return !rest && own.has(caption) && (topicOfLabel(caption) !== undefined || !fieldByWords(caption));
  }
  /** A list's own label is no value, even where it has none. */
  function pairOwn(label: Cell, index: number): void {
    changed.set(label, undefined);
    const isValue = (cell: Cell): boolean => !isOwnLabel(cell) && !topicOfLabel(cell.text);
    for (const value of valuesAfter(index, lines).filter(isValue))
      changed.set(value, labelled(value, label.text, topicOfCaption(label.text)));
  }

  lines.forEach((cell, index) => {
    const previous = lines[index - 1];
    const person = previous && !changed.has(previous) && !cell.label && titledPerson(previous, cell, lines[index + 1]);
    if (person) changed.set(cell, person).set(previous, undefined);
    if (cell.label || changed.has(cell) || (badgeLines.has(index) && bareStatus(cell.text))) return;
    const topic = topicOfLabel(cell.text);
    if (!topic && isOwnLabel(cell)) pairOwn(cell, index);
    // A link that says "Team" or "About" is a link.
    if (!topic || (cell.node?.tag === 'a' && !cell.text.endsWith(':'))) return;
    // In "Investor | Finland" a bar parts two values.
    if (lines[index + 1]?.place.endsWith('|') && !cell.text.endsWith(':')) return;
    const across = valuesAcross(index, lines);
    for (const [offset, value] of across.entries()) {
      const { text = '' } = lines[index + offset] ?? {};
      changed.set(lines[index + offset] ?? cell, undefined).set(value, labelled(value, text, topicOfLabel(text)));
    }
    const values = across.length > 0 ? [] : valuesOf(topic, index, lines, (other) => !changed.has(other));
    if (values.length > 0) changed.set(cell, undefined);
    else if (across.length === 0 && isOwnLabel(cell)) pairOwn(cell, index);
    for (const value of values) changed.set(value, labelled(value, cell.text, topic));
  });
  return changed.size === 0 ? cells : mapDefined(cells, (cell) => (changed.has(cell) ? changed.get(cell) : cell));
}
