import { squash } from '../../text/normalise';
import {
  AROUND_A_CAPTION,
  BADGE,
  COMMON_WORDS,
  FILE_WORDS,
  NO_NAME,
  NOT_A_SUBJECT,
  PICTURE_WORD,
  PLAIN_VERB,
  UNNAMED,
} from '../../vocabulary/names';
import { fold, wordsOf } from '../../vocabulary/words';
import { isFullDate } from '../fields/facts';

/** A bracket or a badge after the name. The brackets of "Acme(주)" and "Acme [now]" are part of it. */
const REMARK = new RegExp(
  String.raw`(?<=\S)(?:\s*[([（](?!.[)\]）]|(?!exit|acq)\p{Ll}+\]).*|(?:\s*[-–—|,:]\s*|\s+)(?:${BADGE}))$`,
  'u',
);
/** Numbering, bullets, arrows and the signs that open or close a card. A sign that touches the first letter is part of the name: "+Acme". */
const DECORATION =
  /^(?:\d{1,3}[.)]\s+|(?![+@.!$][\p{L}\p{N}])[^\p{L}\p{N}(（㈜#&[]+)|(?:[\s*†‡→↗›»>|•·:,;–—×✕-]|(?<=\s)\p{S})+$|[®™]/gu;
/** Most names are one word that needs no tidying. */
const PLAIN_NAME = /^[A-Za-z]+$/;
const AMOUNT =
  /^(?:[$€£¥]|EUR|USD|GBP|SEK|CHF)? ?[\d.,]+ ?(?:[mb]n|million|billion|%)$|^(?:[$€£¥]|EUR|USD|GBP|SEK|CHF) ?\d/i;
/** A caption that ends so was made from the file's name. */
const FILE_ENDING = /. (?:new|updated|final|copy|v\d|sq|square|transparent|rgb|\d+x\d+|\d{5,})$/i;
/** What follows a name in a sentence. */
export const POSSESSIVE = /['’]s$|[,;:!?"”]+$/;
const TOO_MANY_WORDS = /^(?:[^ ]* ){8}/;
const MAX_SEARCHED_WORDS = 40;

/** A name that counts only where a link bears it out: "View", "Group 12". */
export const isCommonWord = (name: string): boolean =>
  /^\d+$/.test(name) || (name.length < 16 && COMMON_WORDS.has(name.toLowerCase().replace(/ ?\d+$/, '')));

/** A card that stands for a company which the page does not name. */
export const isUnnamed = (text: string): boolean =>
  text.length < 50 && /^\W*[cistuy]/i.test(text) && UNNAMED.test(wordsOf(text));

function accept(name: string): string | undefined {
  const isName = name.length <= 70 && !TOO_MANY_WORDS.test(name) && /\p{L}|^\d{2,4}$|^\d+\.\d+$/u.test(name);
  return isName &&
    !(/\d/.test(name) && (AMOUNT.test(name) || isFullDate(name))) &&
    !/^\(.*\)$|[{}]|^[\da-f-]{24,}$|^n\/a$/i.test(name) &&
    !NO_NAME.has(fold(name))
    ? name
    : undefined;
}

/** A printed name without its ticker, "(acquired by …)", numbering and arrows. Undefined for what cannot be a name. */
export function printedName(text: string): string | undefined {
  if (PLAIN_NAME.test(text)) return accept(text);
  if (text.length > 130 || /^https?:|^www\.|@\w+\.|^\S+\.[a-z]+\//.test(text)) return undefined;
  return accept(text.replace(REMARK, '').replace(DECORATION, ''));
}

const capitalised = (words: string[]): string =>
  words
    .map((word) =>
      word === word.toLowerCase() ? (word === 'ai' ? 'AI' : word.charAt(0).toUpperCase() + word.slice(1)) : word,
    )
    .join(' ');

/** "acme-robotics-2" gives "Acme Robotics". */
export function nameFromSlug(slug: string, shared?: Set<string>): string | undefined {
  const words = slug
    .replace(/\.(?:html?|php|aspx?)$/, '')
    .replace(/(?:-\d)+$/, '')
    .split(/[-_+\s]+/)
    .filter(Boolean);
  // Site builders number the copies of a page: "project-two-k9x4f".
  const isOpaque =
    words.some(isHash) ||
    /^\d+$/.test(words.join('')) ||
    (shared && (words.length > 5 || words.slice(1).some((word) => /^(?=.*\d)(?=.*[a-z].*[a-z])\w{5}$/.test(word))));
  return isOpaque
    ? undefined
    : accept(capitalised(withoutEdges(words, (word) => shared?.has(word.toLowerCase()) ?? false)));
}

const isHash = (word: string): boolean =>
  word.length >= 8 &&
  (/^[\da-f]+$/i.test(word) ? /\d/.test(word) : (word.match(/\d+/g)?.length ?? 0) >= 3 || /\d{6}/.test(word));
const isFileNoise = (word: string): boolean =>
  FILE_WORDS.has(word.toLowerCase()) || /^(?:\d+|v\d+|\d+(?:x\d*|px|dpi|w|sq)\w*|[wh]\d+|p)$/i.test(word);

/** Takes off what a list's captions or file names share ("View", "company details", the firm's initials). */
function withoutEdges(words: string[], isNoise: (word: string) => boolean, isLeadingNoise = isNoise): string[] {
  let [start, end] = [0, words.length];
  while (end > start && isNoise(words[end - 1] ?? '')) end--;
  while (start < end && isLeadingNoise(words[start] ?? '')) start++;
  return words.slice(start, end);
}

const AT_LOGO = /(?<=\p{L}{3})(?=[Ll]ogo(?:type)?\d*$)|(?<=^[Ll]ogo)(?=\p{Lu})|(?<=^LOGO)(?=\p{Ll})/u;

/** The words before "logo", or else those after it. */
function besidePictureWord(words: string[], trim: (words: string[]) => string[]): string[] {
  const unglued = words.some((word) => /.logo|logo./i.test(word))
    ? words.flatMap((word) => word.split(AT_LOGO))
    : words;
  // "Logos" and "Image" may open a name; "Logo" and "Image of" do not.
  const opensName = !/logo\d*$|logot/i.test(unglued[0] ?? '') && /^\p{Lu}\p{Ll}/u.test(unglued[1] ?? '');
  const at = unglued.findIndex((word, index) => PICTURE_WORD.test(word) && (index > 0 || !opensName));
  if (at < 0) return trim(unglued);
  const before = trim(unglued.slice(0, at));
  const after = unglued.slice(at + 1);
  return before.length > 0
    ? before
    : besidePictureWord(/^(?:of|for|de|du|von|van|di)$/i.test(after[0] ?? '') ? after.slice(1) : after, trim);
}

export const fileWords = (stem: string): string[] =>
  stem.split(/[-_+\s.@~()[\],–]+/).filter((word) => word && !isHash(word));

/** "5f3a…_acme-robotics-logo-2@2x" gives "Acme Robotics". `shared` holds the words that most of the column has. */
export function nameFromFile(stem: string, shared: Set<string>): string | undefined {
  if (
    (/[\da-f]{8}-[\da-f]{4}-/i.test(stem) && stem.length < 45) ||
    /screen.?shot|bildschirm|capture.d|whatsapp|unsplash/i.test(stem)
  )
    return undefined;
  const isShared = (word: string): boolean => shared.has(word.toLowerCase());
  const words = besidePictureWord(fileWords(stem), (part) =>
    withoutEdges(
      part,
      (word) => isShared(word) || isFileNoise(word),
      (word) => isShared(word) || /^(?:\d+|cropped|copy|portfolio)$/i.test(word),
    ),
  );
  return words.length <= 4 && words.join('').length > 1 ? accept(capitalised(words)) : undefined;
}

/** "Logo of Acme" and "View Acme company details" give "Acme". */
export function nameFromCaption(caption: string, shared: Set<string>): string | undefined {
  if (/\.(?:png|jpe?g|svg|webp|gif)$|^\S*_\S*$|^\S+-\S+-\S+$|^\S+-logo|^logo-/i.test(caption))
    return nameFromFile(caption, shared);
  const plain = caption.replace(AROUND_A_CAPTION, '');
  const words = besidePictureWord(plain.split(' ').filter(Boolean), (part) =>
    withoutEdges(part, (word) => shared.has(word.toLowerCase()) || /^[-–|:]$/.test(word)),
  );
  const tidied = FILE_ENDING.test(plain) ? withoutEdges(words, isFileNoise, () => false) : words;
  return printedName(tidied.join(' ').replace(/\s[-–—|]\s.*/, ''));
}

const SUBJECT =
  /^(?:(?:Founded|Established|Based|Headquartered|Launched) [^,]{4,40}, )?((?:[\p{Lu}\d]|\p{Ll}+[\p{Lu}.:])[^\s,(]*(?:(?<!:) (?:& |of |de |and )?[\p{Lu}\d][^\s,(]*){0,4}|\p{Ll}+(?= is ))(?:['’]s |,| \(| [-–—|] |(?<=:) | (?:is|are|was|has|have|will|ist|est|es|è|är|er|\p{Ll}{2,}(?:s|ed|t|e))\b)/u;

/** The subject of a sentence that opens with a name: "Acme Robotics builds…". */
export function openingName(sentence: string): string | undefined {
  const subject = SUBJECT.exec(sentence)?.[1]?.replace(POSSESSIVE, '');
  return subject && !NOT_A_SUBJECT.test(subject) ? printedName(subject) : undefined;
}

export const isSentence = (text: string): boolean =>
  / [^A-Z]|[!?]$/.test(text) && / \p{Ll}+ \p{Ll}|\p{Ll}{4} \p{Ll}{3,}\.$|[!?]$/u.test(text);

/** Like `openingName`, where no column can vouch for it: the subject must be followed by a verb that we know. */
export function plainOpeningName(sentence: string): string | undefined {
  const name = openingName(sentence);
  const rest = name ? sentence.slice(sentence.indexOf(name) + name.length) : '';
  return PLAIN_VERB.test(rest) ? name : undefined;
}

/** The name as a sentence spells it: "acmelabs" finds "Acme Labs". */
export function mentionOf(key: string, sentence: string): string | undefined {
  const words = sentence
    .split(' ', MAX_SEARCHED_WORDS)
    .map((word) => word.replace(/[.)]+$/, '').replace(POSSESSIVE, ''));
  for (let start = 0; start < words.length; start++) {
    let joined = '';
    for (let end = start; end < words.length; end++) {
      joined += squash(words[end] ?? '');
      if (joined === '' || !key.startsWith(joined)) break;
      const phrase = words.slice(start, end + 1).join(' ');
      if (joined === key && (phrase !== phrase.toLowerCase() || start === 0)) return printedName(phrase);
    }
  }
  return undefined;
}
