import { EARLIER_CAREER, ENTERS, FOUNDS, LATER_DEAL, LEAVES } from '../../vocabulary/prose';
import { stageIn } from '../fields/deal';
import { type Fact, fact, namesOf, yearsIn } from '../fields/facts';
import { isOfKind } from '../fields/kinds';
import { peopleIn } from '../fields/people';
import { factsInProse, PEOPLE, PROPER } from '../fields/prose';
import type { Mention, MentionFinder, Party } from './parties';

interface Sentence {
  text: string;
  mentions: Mention[];
  /** Whom the sentence before it was about. */
  inherited: Party;
}

const SENTENCE_END = /(?<=[\p{Ll}\d]{3}[.!?]["”]?)(?<!\b(?:Prof|Inc|Ltd|Corp|Mrs|est|acq)\.) (?=["“]?\p{Lu})/u;
const BUYER = new RegExp(String.raw`^[^;]*? (?:to|à|au|an|aan|a|till) (?:the )?(?!\d)(${PROPER})`, 'u');
const OBJECT = /^ (?:in |of |with )?(?:\p{Lu}\p{L}+(?!\p{L}| \d)|(?:over |more than )?\d{1,3}\+? )/u;
const FOUNDERS = new RegExp(`(${PEOPLE})(?:, [^,]+,)? $`, 'u');
/** The most characters between a verb and the party that it belongs to: "was acquired by funds of …". */
const NEAR = 20;

const before = ({ mentions }: Sentence, at: number): Mention | undefined => mentions.findLast(({ end }) => end <= at);
const after = ({ mentions }: Sentence, at: number): Mention | undefined => mentions.find(({ start }) => start >= at);

/** Whom the words are about: the party before them, or the one that an opening clause leads up to. */
function partyAt(sentence: Sentence, start: number, end: number): Party | undefined {
  const around = sentence.mentions.find((mention) => mention.start <= start && mention.end >= end);
  const next = after(sentence, end);
  const isLedUpTo = next && (next.start === end + 1 || sentence.text.slice(0, next.start).endsWith(', '));
  return (around ?? before(sentence, start) ?? (isLedUpTo ? next : undefined))?.party;
}

/** The year of the event that is told at that place: the one after it in its clause, or else one that opens the sentence. */
function yearAt({ text }: Sentence, at: number, verbs: RegExp): string | undefined {
  const others = [ENTERS, LEAVES, FOUNDS].filter((each) => each !== verbs);
  const starts = others.flatMap((each) => [...text.matchAll(each)].map(({ index }) => index));
  const clause = text.slice(at, Math.min(...starts.filter((index) => index > at)));
  const [year] = yearsIn(clause);
  // One comma before the year ends the clause; a pair only interrupts it.
  if (year && clause.slice(0, clause.indexOf(year)).split(', ').length % 2 === 1) return year;
  return yearsIn(text.slice(0, Math.min(at, ...starts))).at(-1);
}

/** The subject of a verb. After "and" it is that of the sentence. */
const actorAt = (sentence: Sentence, at: number): Party | undefined =>
  (sentence.text.slice(0, at).endsWith(' and ') ? sentence.mentions[0] : before(sentence, at))?.party;

/** The verbs whose subject is the investor and whose object is no third company. */
function investorsDeeds(sentence: Sentence, verbs: RegExp): number[] {
  return [...sentence.text.matchAll(verbs)].flatMap(({ index, 0: verb }) => {
    const end = index + verb.length;
    const next = after(sentence, end);
    const isNear = next !== undefined && next.start - end < NEAR;
    const hasOtherObject = OBJECT.test(sentence.text.slice(end)) && !(isNear && next.party !== 'other');
    const actor = actorAt(sentence, index);
    const isInvestors = actor === 'investor' || (actor !== 'other' && isNear && next.party === 'investor');
    return isInvestors && !hasOtherObject ? index : [];
  });
}

/** "Larkspur backed the buy-out in 2014, and sold the business to Granite in 2020." */
function dealFacts(sentence: Sentence): Fact[] {
  const { text } = sentence;
  if (text.search(LATER_DEAL) >= 0) return [];
  const [entry] = investorsDeeds(sentence, ENTERS);
  // "Sold to Larkspur" is the investor's entry.
  const exit = investorsDeeds(sentence, LEAVES).find((at) => actorAt(sentence, at) === 'investor');
  const year = entry === undefined ? undefined : yearAt(sentence, entry, ENTERS);
  const exitYear = exit === undefined ? undefined : yearAt(sentence, exit, LEAVES);
  const buyer = exit === undefined ? undefined : BUYER.exec(text.slice(exit))?.[1];
  const round =
    entry === undefined
      ? undefined
      : / (?:at|in) (?:the |its |their |\S+['’]s )?(S\w+ \w+|(?:pre-)?seed)/i.exec(
          text.slice(entry).split(' and ')[0] ?? '',
        );
  return [
    ...fact('stage', stageIn(round?.[1] ?? '')),
    ...fact('investmentYear', year === exitYear ? undefined : year),
    ...fact('status', (exitYear ?? buyer) && 'exited'),
    ...fact('exitYear', exitYear),
    ...fact('acquirer', buyer),
  ].map((found) => ({ ...found, quote: text }));
}

/** "Meera Iyer and Rahul Bose founded Acme in 2017." */
function foundingFacts(sentence: Sentence): Fact[] {
  const { text } = sentence;
  return [...text.matchAll(FOUNDS)].flatMap(({ index, 0: verb }) => {
    const object = after(sentence, index);
    if (object?.party !== 'company' || object.start !== index + verb.length + 1) return [];
    const people = before(sentence, index) ? [] : peopleIn(FOUNDERS.exec(text.slice(0, index))?.[1] ?? '');
    const facts = [...fact('founders', namesOf(people)), ...fact('foundedYear', yearAt(sentence, index, FOUNDS))];
    return facts.map((found) => ({ ...found, quote: text }));
  });
}

/** Whether a stated fact is the company's, going by whom its words are about. */
function isAboutCompany({ field, quote = '' }: Fact, sentence: Sentence): boolean {
  const start = sentence.text.indexOf(quote);
  const end = start + quote.length;
  const party = partyAt(sentence, start, end);
  const within = sentence.mentions.filter((mention) => mention.start >= start && mention.end <= end);
  const names = (named: Party): boolean => within.some((mention) => mention.party === named);
  if ((party ?? sentence.inherited) === 'other') return false;
  switch (field) {
    case 'investmentYear':
    case 'stage':
    case 'role':
    case 'ownership':
      return party === 'investor' || names('investor') || (start === 0 && party === undefined);
    case 'status':
    case 'exitYear':
    case 'acquirer':
      return !names('company');
    case 'ceo':
    case 'founders': {
      // The investor is often the subject where it backs a founder; only "our CEO" and "its founder" are its own.
      const isOwned = (before(sentence, start)?.end ?? -NEAR) > start - "'s ".length - 1;
      return !names('investor') && !(party === 'investor' && (isOwned || quote.search(FOUNDS) >= 0));
    }
    default:
      return (party ?? sentence.inherited) === 'company';
  }
}

function factsInSentence(sentence: Sentence): Fact[] {
  const { text } = sentence;
  if (EARLIER_CAREER.test(text)) return [];
  const stated = factsInProse(text).filter((found) => isAboutCompany(found, sentence));
  const sale = stated.find(({ field }) => field === 'acquirer')?.quote;
  const opening = text.slice(0, sale ? text.indexOf(sale) : 0);
  // "In 2020 the business was sold to …", unless the year dates something else.
  const saleYear = [FOUNDS, ENTERS].every((verbs) => opening.search(verbs) < 0) ? yearsIn(opening).at(-1) : undefined;
  return [
    ...stated,
    ...fact('exitYear', saleYear).map((found) => ({ ...found, quote: sale })),
    ...dealFacts(sentence),
    ...foundingFacts(sentence),
  ];
}

/** What a paragraph of a company page states of that company, less what it states of the investor and of others. */
export function factsInParagraph(paragraph: string, mentionsIn: MentionFinder): Fact[] {
  let inherited: Party = 'company';
  const facts = paragraph.split(SENTENCE_END).flatMap((text) => {
    const sentence = { text, mentions: mentionsIn(text), inherited };
    inherited = sentence.mentions.some(({ party }) => party === 'company')
      ? 'company'
      : (sentence.mentions[0]?.party ?? inherited);
    return factsInSentence(sentence);
  });
  return facts.filter(({ field, value }) => isOfKind(field, value));
}
