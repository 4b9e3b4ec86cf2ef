import { closest, contains } from '../../page/tree';
import { hasGivenName } from '../fields/given-names';
import { isCeoTitle, isFounderTitle, looksLikePerson, peopleIn } from '../fields/people';
import type { Cell } from './cell';

/** "Founder & CEO" or "CEO of Acme", with no name in it. "Founders" and "CEO:" are labels for what follows. */
const isBareTitle = (text: string): boolean =>
  text.length <= 60 &&
  /^(?:co|found|ceo|chief)/i.test(text) &&
  !/:$|founders$/i.test(text) &&
  (isCeoTitle(text) || isFounderTitle(text)) &&
  !peopleIn(text.replace(/ (?:of|at|@).*/, '')).some(({ name }) => hasGivenName(name) || !text.includes(`/ ${name}`));

/** A person's name and the title under it as one cell, unless the title is the label of a name that follows. */
export function titledPerson(person: Cell, title: Cell, next: Cell | undefined): Cell | undefined {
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
