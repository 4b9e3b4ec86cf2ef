import type { Finding } from '../../model/finding';
import { pageKey } from '../../text/addresses';
import { groupBy } from '../../text/grouping';
import { compatibleNames, nameKey } from '../../text/names';

/** Names that lie further apart are not taken to be on one card. */
const CARD_ELEMENTS = 12;

const nameOf = ({ values }: Finding): string => values.name?.value ?? '';

const linksOf = ({ values }: Finding): string[] =>
  [values.detailUrl, values.website].flatMap((link) => (link ? pageKey(link.value) : []));

const placesOf = ({ values }: Finding): string[] =>
  Object.values(values).map(({ receipt: { node, attribute, pointer, quote } }) =>
    JSON.stringify([node, attribute, pointer, quote]),
  );

/** How many elements lie between the names of two rows. */
const distance = (one: Finding, other: Finding): number =>
  Math.abs((one.values.name?.receipt.node ?? 0) - (other.values.name?.receipt.node ?? 0));

/** What can show that two readings mean the same row, the surest first. */
const KEYS: ((row: Finding) => string[])[] = [
  (row) => [[nameOf(row), ...linksOf(row)].join(' ')],
  (row) => placesOf(row).map((place) => `${nameKey(nameOf(row))} ${place}`),
  (row) => [nameKey(nameOf(row))],
  placesOf,
  linksOf,
];

/** Pairs the rows of two readings of one page, one to one. A key that several rows of a reading share pairs none. */
export function pairRows<Old extends Finding>(olds: Old[], fresh: Finding[]): Map<Old, Finding> {
  const pairs = new Map<Old, Finding>();
  const free = new Set(fresh);
  const pair = (old: Old, finding: Finding) => {
    if (!pairs.has(old) && free.delete(finding)) pairs.set(old, finding);
  };
  for (const keysOf of KEYS) {
    const freshByKey = groupBy(fresh, keysOf);
    for (const [key, [old, ...otherOlds]] of groupBy(olds, keysOf)) {
      const [finding, ...otherFindings] = freshByKey.get(key) ?? [];
      if (finding && otherOlds.length + otherFindings.length === 0) pair(old, finding);
    }
  }
  const nearest = (old: Old, findings: Finding[]) => findings.sort((a, b) => distance(old, a) - distance(old, b))[0];
  for (const old of olds.filter((each) => !pairs.has(each))) {
    const alike = nearest(
      old,
      [...free].filter((finding) => compatibleNames(nameOf(old), nameOf(finding))),
    );
    if (alike) pair(old, alike);
  }
  // A name that is now read from another part of the card still stands nearer than the next card does.
  for (const old of olds.filter((each) => !pairs.has(each))) {
    const finding = nearest(old, [...free]);
    const reach = Math.min(...olds.filter((each) => each !== old).map((each) => distance(old, each))) / 2;
    if (finding && distance(old, finding) < Math.min(reach, CARD_ELEMENTS)) pair(old, finding);
  }
  return pairs;
}
