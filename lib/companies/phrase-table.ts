import { anyOf } from '../vocabulary/words';

/** Lists of phrases, each with what its phrases mean. */
export type PhraseTable<Meaning> = [Meaning, RegExp][];

export const phraseTable = <Meaning>(lists: [Meaning, string][]): PhraseTable<Meaning> =>
  lists.map(([meaning, list]) => [meaning, new RegExp(anyOf(list).source, 'g')]);

/** The meanings found in `wordsOf` text, and its other words. A list does not see the phrases that an earlier one found. */
export function readPhrases<Meaning>(table: PhraseTable<Meaning>, words: string): { found: Meaning[]; rest: string } {
  const found: Meaning[] = [];
  let rest = words;
  for (const [meaning, pattern] of table) {
    const shorter = rest.replace(pattern, '|');
    if (shorter !== rest) found.push(meaning);
    rest = shorter;
  }
  return { found, rest };
}
