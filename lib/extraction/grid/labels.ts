import { closest, contains, type PageNode, receiptAt, textOf } from '../../page/tree';
import { hasGivenName } from '../fields/given-names';
import { isCeoTitle, isFounderTitle, looksLikePerson, peopleIn } from '../fields/people';
import { readTopic } from '../fields/read-topic';
import { type Topic, topicOfLabel } from '../fields/topics';
import type { Cell } from './cell';

const LABELLED_LINE = /^([^:：–—]{2,36}?)\s*(?:[:：]|\s[-–—](?=\s))\s*(\S.*)$/s;
const LABELLED_YEAR = /^(year|since|cohort|batch|class of|vintage) ((?:19|20)\d\d.{0,5})$/i;
const MAX_VALUES = 12;

/** A label governs a value that reads as its topic. One that we know to be none of ours governs any short text. */
const fits = (topic: Topic, text: string): boolean =>
  topic === 'other' || topic === 'people' || topic === 'milestones'
    ? text.length <= 200
    : readTopic(topic, text).length > 0;

function labelled(cell: Cell, text: string, topic: Topic | undefined, value = cell.text): Cell {
  const receipt = value === cell.text || !cell.node ? cell.receipt : receiptAt(cell.node, value);
  return {
    ...cell,
    text: value,
    receipt,
    place: `label:${text.toLowerCase().replace(/[:：\s]+$/, '')}`,
    label: { text, topic },
  };
}

/** "Sector: Energy" and "<b>Sector</b> Energy", each in one line. */
function splitLine(cell: Cell, next: Cell | undefined): Cell | undefined {
  const [, before = '', after = ''] = LABELLED_LINE.exec(cell.text) ?? [];
  const lead = next?.kind === 'lead' && cell.text.startsWith(next.text) ? next.text : '';
  const [, word = '', date = ''] = LABELLED_YEAR.exec(cell.text) ?? [];
  const ways = [
    [before, after],
    [word, date],
    [lead, cell.text.slice(lead.length).replace(/^[\s:：–—-]+/, '')],
  ] as const;
  for (const [label, value] of ways) {
    const topic = label && value ? topicOfLabel(label) : undefined;
    if (topic && fits(topic, value)) return labelled(cell, label, topic, value);
  }
  return undefined;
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

/** A person's name with "CEO" or "Founder" under it, in a box of their own. */
function titledPerson(person: Cell | undefined, title: Cell, next: Cell | undefined): Cell | undefined {
  const titleNode = title.node;
  if (!person || !titleNode || person.label || title.text.length > 60 || title.text.endsWith(':')) return undefined;
  if (
    !(isCeoTitle(title.text) || isFounderTitle(title.text)) ||
    !/^(?:co|found|ceo|chief)/i.test(title.text) ||
    peopleIn(title.text.replace(/ (?:of|at|@).*/, '')).length > 0 ||
    !looksLikePerson(person.text)
  )
    return undefined;
  const box = closest(person.node, (node) => contains(node, titleNode));
  const leadsOn =
    next?.node &&
    box &&
    contains(box, next.node) &&
    peopleIn(next.text).length > 0 &&
    (hasGivenName(next.text) || !hasGivenName(person.text));
  if (leadsOn || /s$/i.test(title.text)) return undefined;
  return {
    ...person,
    text: `${person.text}, ${title.text}`,
    place: 'label:people',
    label: { text: 'People', topic: 'people' },
  };
}

/** Pairs a card's labels with their values. The labels leave the cells, and give the values their column. */
export function pairLabels(cells: Cell[]): Cell[] {
  const changed = new Map<Cell, Cell | undefined>();
  const lines: Cell[] = [];
  cells.forEach((cell, index) => {
    if (cell.kind !== 'text') return;
    const next = cells[index + 1];
    const split = splitLine(cell, next);
    if (split) changed.set(cell, split);
    if (split && next?.kind === 'lead') changed.set(next, undefined);
    lines.push(split ?? cell);
  });

  lines.forEach((cell, index) => {
    const previous = lines[index - 1];
    const person = previous && !changed.has(previous) && !cell.label && titledPerson(previous, cell, lines[index + 1]);
    if (person) changed.set(cell, person).set(previous, undefined);
    const topic = cell.label || changed.has(cell) ? undefined : topicOfLabel(cell.text);
    // A link that says "Team" or "About" is a link.
    if (!topic || (cell.node?.tag === 'a' && !cell.text.endsWith(':'))) return;
    const before = valueBefore(index, lines);
    const values = before && !changed.has(before) && fits(topic, before.text) ? [before] : valuesAfter(index, lines);
    const [first] = values;
    if (
      !first ||
      !fits(topic, first.text) ||
      (topicOfLabel(first.text) && topic !== 'status' && topic !== 'stage' && topic !== 'fund')
    )
      return;
    // A badge "Exited" or "Acquired" before a sentence is no label, nor is a bare "Company" over a slogan.
    if (topic === 'exitYear' && first.text.length > 40) return;
    changed.set(cell, undefined);
    for (const value of values) changed.set(value, labelled(value, cell.text, topic));
  });
  return changed.size === 0 ? cells : cells.flatMap((cell) => (changed.has(cell) ? (changed.get(cell) ?? []) : cell));
}
