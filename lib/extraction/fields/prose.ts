import { stageIn } from './deal';
import { type Fact, fact, namesOf, yearsIn } from './facts';
import { hasGivenName, isCeoTitle, isFounderTitle, PERSON, peopleIn } from './people';
import { isPlace } from './places';

interface Pattern {
  /** A cheap test that spares most texts the full pattern. */
  cue: RegExp;
  pattern: RegExp;
  read: (match: RegExpExecArray) => Fact[];
}

const DATE = String.raw`(?:\p{L}{3,9}\.? |\d\d?[/.])?((?:1[89]|20)\d\d)\b`;
/** The source of a pattern for a name: up to five words with capitals. */
export const PROPER = String.raw`[\p{Lu}\d][\p{L}\d&'’-]{0,30}(?:\.\p{L}{1,10}){0,3}(?: (?:& |of |de )?[\p{Lu}\d][\p{L}\d&'’-]{0,30}(?:\.\p{L}{1,10}){0,3}){0,4}`;
const PLACE = String.raw`(?:the )?((?:St\. )?\p{Lu}[\p{L}-]+(?: (?!The )\p{Lu}[\p{L}-]+){0,2}(?:, \p{Lu}[\p{L}]+(?: \p{Lu}\p{L}+)?)?)`;
/** The source of a pattern for a few people's names. */
export const PEOPLE = `${PERSON}(?:(?:,| and|, and| &| und| et| en| y| e| och| og) ${PERSON}){0,5}`;
/** The source of a pattern for the words that lead up to the founders' names. */
export const FOUNDED_BY = String.raw`\b(?:[Ff]ounded|[Ss]et up|[Cc]réée?|[Gg]egründet|[Ff]ondée?|[Oo]pgericht|[Ff]undad[ao]|[Ff]ondat[ao]|[Gg]rundades|[Gg]rundlagt)(?: (?:(?:in|en|em|nel|i) (?:(?! and )[^.;]){4,30}?|\d{4}))? (?:by|von|par|door|por|da|av|af):? `;
const TITLES = '(?:(?:[Cc]o-? ?)?[Ff]ounder|CEO|Chief Executive(?: Officer)?|President)';
const TITLE = `${TITLES}(?:(?:,| ?[&/+] ?| and ) ?${TITLES})?`;
const BOUGHT = '(?:acquired|purchased|bought|recapitali[sz]ed|funded)';
const ROUND = String.raw`(?:[^.;]|\.\d){0,45}?(?:[Ss]eries [A-H]\b|[Ss]eed\b|round\b|financing\b)`;

const pattern = (cue: RegExp, source: string, read: Pattern['read'], flags = 'u'): Pattern => ({
  cue,
  pattern: new RegExp(source, flags),
  read,
});
const EXITED = fact('status', 'exited');

function titled(name: string | undefined, title: string | undefined, employer?: string): Fact[] {
  const person = namesOf(peopleIn(name ?? ''));
  return [
    ...fact('ceo', isCeoTitle(title ?? '') ? person : undefined),
    ...fact('founders', isFounderTitle(title ?? '') ? person : undefined),
  ].map((found) => ({ ...found, employer }));
}

/** "Leeds, Acme" in "Based in Leeds, Acme makes…" is a place and the subject of the sentence. */
function placeFact(text = ''): Fact[] {
  return fact('location', isPlace(text) ? text : text.split(',')[0]);
}

/** Words in capitals run on past a buyer's name: "Japan’s Granite", "GRANITE IN 2020". */
function saleFacts(words: string, year: string | undefined): Fact[] {
  const [, home = '', rest = ''] = /^(.+?)(?:['’]s|-based) (.+)/.exec(words) ?? [];
  const [buyer, ownYear] = (isPlace(home) ? rest : words).split(/ (?:I[Nn] )?(20\d\d)$/);
  return [...EXITED, ...fact('acquirer', buyer), ...fact('exitYear', year ?? ownYear)];
}

const PATTERNS: Pattern[] = [
  pattern(
    /found|establ|\best\b|created|set up|gründ|fond|funda|créé|opgericht|incorp|spun|grund|stiftet/i,
    String.raw`(?<!\p{L})(?:founded|established|est\.?|created|set up|incorporated|gegründet|fondée?|créée?|fundad[ao]|fondat[ao]|opgericht|spun (?:out|off)|grundades|grundat|grundlagt|stiftet)(?: (?:by|in|of|from|par|por|da|door) [^.;\d]{3,60}?)?:? (?:in |en |im Jahr |nel |em |i )?${DATE}|\b((?:19|20)\d\d) (?:(?:von|in|door) [^.;\d]{3,60}? )?(?:gegründet|opgericht)`,
    (match) => fact('foundedYear', match[1] ?? match[2]),
    'iu',
  ),
  pattern(
    /invest|partner|backed|joined|portfolio/i,
    String.raw`\b(?:invested|partnered|backed|(?:initial|first|our) investment|investment (?:made|date)|joined (?:the|our) portfolio|(?:partners?|in portfolio) (?=since|sinds|seit)|investiert|investi)(?: ?(?:in|with) [^.;\d]{2,40}?)?:? ?(?:in |since |sinds |seit |en )?${DATE}|\bin ((?:19|20)\d\d),? (?:we|[^.,;]{2,30}?) (?:first )?(?:invested|partnered|led the)\b`,
    (match) => fact('investmentYear', match[1] ?? match[2]),
    'iu',
  ),
  pattern(
    /cquir|urchas|ecapitaliz|bought|funded|\bIn \d/,
    String.raw`\b[Ii]n ${DATE},? [Ww]e ${BOUGHT}|\b[Ww]e ${BOUGHT}[^.;]{0,60}? in ${DATE}`,
    (match) => fact('investmentYear', match[1] ?? match[2]),
  ),
  pattern(
    /\bled\b|participated/i,
    String.raw`\b(?:[Cc]o-led|[Ll]ed(?! by)|[Pp]articipated in) ${ROUND}(?: round)?(?: in ${DATE})?`,
    ([words, year]) => [
      ...fact('role', words.replace(/ in (?:\p{L}+ )?\d{4}$/u, '')),
      ...fact('stage', stageIn(words)),
      ...fact('investmentYear', year),
    ],
  ),
  pattern(
    /stake|interest|shareh|owner|investment/i,
    String.raw`\b(majority|minority|controlling|\d{1,3}(?:[.,]\d+)? ?%) (?:equity |ownership )?(?:stake|interest|shareholding|shareholder|ownership|owner|investment)\b(?:(?: in [^.;\d]{2,40}?)? in ${DATE})?`,
    ([, share = '', year]) => [
      ...fact('ownership', share.charAt(0).toUpperCase() + share.slice(1)),
      ...fact('investmentYear', year),
    ],
    'iu',
  ),
  pattern(
    /[mh]eits|heids|oritai?r[ei]|oranza|%/,
    String.raw`(?<!\p{L})(?:(mehrheits|meerderheids|majoritaire|mayoritari|maggioranza)|minderhei[td]s|minoritai?r[ei]|minoranza)\p{L}*|(\d{1,3}(?:[.,]\d+)? ?%) (?:of the (?:shares|equity|company)|del capitale?|du capital|der Anteile|van de aandelen)`,
    ([, majority, share]) => fact('ownership', share ?? (majority ? 'Majority' : 'Minority')),
    'iu',
  ),
  pattern(
    /acq|sold|exit|merged|part of|bought|rachet|übernommen|overgenomen|cédé|vendid|adquirid|cedut|verk[oa]|såldes/i,
    String.raw`(?:\b(?:[Aa]cquired|ACQUIRED|[Aa]cq\.?|[Bb]ought)(?: in ${DATE})? (?:by|BY)|\b(?:[Ss]old|[Ee]xit(?:ed)?)(?: in ${DATE})? to|\b[Mm]erged (?:with|into)|(?:^|\(|\b[Nn]ow (?:a )?)[Pp]art of|[Rr]achetée? par|[Üü]bernommen von|[Oo]vergenomen door|[Cc]édée? (?:à|au)|[Vv]endid[ao] (?:ao?|à)|[Aa]dquirid[ao] por|[Cc]edut[ao] a|[Aa]cquisit[ao] da|[Vv]erkocht aan|[Vv]erkauft an|[Ss]åldes till|(?:von|an)(?= [^.;,]{2,40} (?:übernommen|verkauft)\b)(?<=wurde .*)):? (?:the |die |der )?(${PROPER}|\p{Ll}\p{Lu}\p{L}+)(?:[^.;\d]{0,20}?(?: in | en | nel |\(|, )${DATE})?`,
    ([, bought, sold, buyer = '', after]) => saleFacts(buyer, bought ?? sold ?? after),
  ),
  pattern(
    /exit|acquired|ipo|public|realis|realiz|divest/i,
    String.raw`(?:\b(?:exited|exit|ipo(?:['’]?e?d)?|went public|listed publicly|divested|reali[sz]ed)|(?:^|[(\[]|was )acquired):? (?:in |since |\()?${DATE}(?! by)|[(\[](?:exit|exited|acquired|ipo)[)\]]|\b(?:went public|listed publicly|was acquired(?! (?:in \d{4} )?by))\b|^ipo\b`,
    ([, year]) => [...EXITED, ...fact('exitYear', year)],
    'iu',
  ),
  pattern(
    /\w{3} ?: ?\w/,
    String.raw`\b(?:NASDAQ|Nasdaq|NYSE|LSE|TSX|ASX|HKEX|NSE|BSE|AIM) ?: ?[A-Z\d]{1,6}\b`,
    () => EXITED,
  ),
  pattern(
    /based|headquarter|located|sitz|basée? |situé|implanté|siège|sede |gevestigd|kontor/i,
    String.raw`\b(?:[Bb]ased (?:in|out of)|[Hh]eadquarter(?:ed|s)(?: (?:is|are))?(?: located)? in|(?:Located|is located) in|(?:[Hh]aupt|[Ff]irmen)?[Ss]itz in|(?:[Bb]asée?|[Ss]ituée|[Ii]mplantée|[Ss]iège(?: social)?) à|[Ss]ede (?:en|em|in|a)|[Gg]evestigd (?:in|te)|[Hh](?:uvud|oved)kontor i) ${PLACE}|(\p{Lu}\p{L}{1,20}(?: \p{Lu}\p{L}{1,20})?)-based\b`,
    ([, place, prefix = '']) =>
      place
        ? placeFact(place)
        : fact('location', [prefix.replace(/^(?:The|An?) /, ''), prefix.split(' ')[1] ?? ''].find(isPlace)),
  ),
  pattern(
    /founded|set up|créé|gründet|fond[éa]|fundad|opgericht|grund/i,
    String.raw`${FOUNDED_BY}(?:(?:Professor|Prof\.?|Dr\.?) )*(${PEOPLE})`,
    ([, people = '']) => fact('founders', namesOf(peopleIn(people.replace(/(?<=\p{L}{3})\. .*/u, '')))),
  ),
  pattern(
    /CEO|ounder|Chief/,
    String.raw`(${PERSON})(?:,| [-–—|]| \(| is(?: the)?| (?:joined|serves)[^.;,]{0,30} as| was (?:appointed|named)(?: as)?) ?(${TITLE})(?:(?: of| at|,| @) (${PROPER}))?`,
    ([, name, title, employer]) => titled(name?.replace(/.*\p{L}{3}\. /u, ''), title, employer),
  ),
  pattern(
    /CEO|ounder|Chief/,
    `(?<!ormer )(${TITLE})[:,]? (${PERSON})`,
    ({ index, 0: words, 1: title, 2: name = '' }) =>
      // A line such as "CEO, Granite Textiles" names an employer.
      index === 0 && words.includes(', ') && !hasGivenName(name)
        ? []
        : titled(name.replace(/(?<=\p{L}{3})\. .*/u, ''), title),
  ),
];
const ANY_CUE = new RegExp(PATTERNS.map(({ cue }) => cue.source).join('|'), 'i');
const MAX_PROSE = 2500;

/** What sentences about one company state, each fact with the words that state it. Earlier facts are the surer. */
export function factsInProse(prose: string): Fact[] {
  const text = prose.slice(0, MAX_PROSE);
  if (!ANY_CUE.test(text)) return [];
  const facts: Fact[] = [];
  for (const { cue, pattern, read } of PATTERNS) {
    const match = cue.test(text) ? pattern.exec(text) : null;
    if (match) facts.push(...read(match).map((found) => ({ ...found, quote: match[0] })));
  }
  return facts;
}

/** What a terse line states: "Series A in 2016", "Seed — May 2021". */
export function factsInRound(text: string): Fact[] {
  const years = text.length <= 40 ? yearsIn(text) : [];
  const stage = years.length === 1 ? stageIn(text) : undefined;
  if (!stage || /exit|acquired|ipo|founded/i.test(text)) return [];
  return [...fact('stage', stage), ...fact('investmentYear', years[0])];
}
