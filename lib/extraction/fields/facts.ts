import { type Field, LIST_SEPARATOR } from '../../model/fields';
import { cleanText } from '../../text/normalise';
import { isCeoTitle, isFounderTitle, looksLikePerson, type Person, peopleIn } from './people';

/** One field's value, as read from some words. */
export interface Fact {
  field: Field;
  value: string;
  /** The words that state it, where they are only a part of the text that was read. */
  quote?: string;
  /** For a person, the company that the text says they lead. */
  employer?: string;
  /** From 0 to 1, where it was judged: that the value belongs in this field. */
  chance?: number;
}

/** A value is stored from this chance on. A less likely one is left to review. */
export const LIKELY = 0.5;

const AT_EMPLOYER = /(?<=CEO|ounder)(?: of| at| @|,(?=[^,]* (?:Ventures|Capital|Partners)\b)) ?(\p{Lu}[^,;.]*).*$/u;
const YEAR = /(?<![\d$€£])(?:1[89]|20)\d\d(?!\d)/g;

export const yearsIn = (text: string): string[] => text.match(YEAR) ?? [];

/** The fact, or none where the value is missing. */
export const fact = (field: Field, value: string | undefined): Fact[] => (value ? [{ field, value }] : []);

export const namesOf = (people: Person[]): string => people.map((person) => person.name).join(LIST_SEPARATOR);

/** The CEO and the founders among people whose titles are written beside them. */
export function titledPeople(text: string): Fact[] {
  const people = peopleIn(text.replace(AT_EMPLOYER, ''));
  const employer = AT_EMPLOYER.exec(text)?.[1];
  return [
    ...fact('ceo', namesOf(people.filter((person) => isCeoTitle(person.title)))),
    ...fact('founders', namesOf(people.filter((person) => isFounderTitle(person.title)))),
  ].map((found) => ({ ...found, employer }));
}

/** Text fields keep their line breaks, and a style shows them: "Ann Lee\nBo Chan". */
export function peopleByLine(raw: string): string[] | undefined {
  const text = raw.trim();
  const lines = text.includes('\n') ? text.split('\n').map(cleanText) : undefined;
  return lines?.every(looksLikePerson) ? lines : undefined;
}

const FULL_DATE =
  /^(?:\d{1,2}\.? \p{L}{3,9}\.?,? 20\d\d|\p{L}{3,9}\.? \d{1,2}(?:st|nd|rd|th)?,? 20\d\d|20\d\d[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](?:20)?\d\d)$|\bmin read\b/u;

/** A day, as under a headline. */
export const isFullDate = (text: string): boolean => FULL_DATE.test(text);
