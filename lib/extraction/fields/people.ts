import { anyOf, wordsOf } from '../../model/vocabulary';

const WORD = String.raw`\p{Lu}[\p{L}'’-]{0,30}\.?`;
const PARTICLE = '(?:van|von|de|der|den|del|della|di|da|dos|du|la|le|el|al|bin|ter|ten)';
/** The source of a pattern for a person's name of two to four words. */
export const PERSON = `${WORD}(?: (?:${PARTICLE} ){0,2}${WORD}){1,3}`;

const WHOLE_PERSON = new RegExp(`^${PERSON}$`, 'u');
const TITLE =
  /\b(?:(?:co[- ]?)?(?:founders?|fondat(?:eur|rice)s?|fundador(?:a|es)?|gründer(?:in)?|ceo)|c[tofmps]o|chief \w+(?: officer)?|president|chair(?:man|woman)?|managing director|former|executive)\b/giu;
const JOB =
  anyOf(`partner, principal, associate, analyst, director, manager, chairman, advisor, adviser, officer, cfo, coo, cto,
  president, vp, counsel, controller, assistant, head of, intern, investor relations, board member, associe*, directeur, directrice,
  geschaftsfuhrer*, socio, socia, 대표, 이사, 심사역, パートナー`);
const NOT_A_PERSON =
  anyOf(`inc, llc, ltd, gmbh, group, capital, ventures, labs, technologies, systems, university, team, the,
  company, our, more, website, linkedin, twitter, series, partners, health, founded, read, view, visit`);

export const isCeoTitle = (text: string): boolean =>
  /\b(?:ceo|chief executive|pdg)\b/i.test(text) && !/\b(?:former|ex|previous|deputy)[- ](?:ceo|chief)/i.test(text);
export const isFounderTitle = (text: string): boolean =>
  /founder|fondat(?:eur|rice)|fundador|gründer/i.test(text) && !/partner/i.test(text);

/** Whether a short text is a position at a firm, as under a team member's photo. */
export const isJobTitle = (text: string): boolean =>
  text.length <= 60 && !/\d|\.$/.test(text) && JOB.test(wordsOf(text));

export const looksLikePerson = (text: string): boolean =>
  text.length <= 40 && WHOLE_PERSON.test(text) && !NOT_A_PERSON.test(wordsOf(text));

export interface Person {
  name: string;
  /** The titles written after the name, if any. */
  title: string;
}

/** The people of "Ann Lee (CEO), Bo Chan & Cy Dorn, CTO". */
export function peopleIn(text: string): Person[] {
  const people: Person[] = [];
  for (const part of text.split(/[,;&+/|()•·–—:]| - |\s(?:and|und|et|y|en|och)\s/)) {
    const title = part.match(TITLE)?.join(' ') ?? '';
    const name = part
      .replace(TITLE, '')
      .replace(/\b(?:Dr|Prof|Mr|Mrs|Ms)\b\.?|\bPh\.?D\.?|\bM\.?D\b\.?|\.$/g, '')
      .trim();
    const last = people.at(-1);
    if (looksLikePerson(name) || /^[\u2e80-\ud7ff ]{2,8}$/.test(name)) people.push({ name, title });
    else if (last) last.title += ` ${title}`;
  }
  return people;
}
