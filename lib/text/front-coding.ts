// A sorted list of words without digits, packed: each word is the number of letters that it shares with the one
// before, then the rest. "bergen, berlin" is "0bergen3lin".

export function packWords(words: string[]): string {
  const sorted = words.toSorted();
  return sorted
    .map((word, index) => {
      const before = sorted[index - 1] ?? '';
      let shared = 0;
      while (shared < word.length - 1 && word[shared] === before[shared]) shared++;
      return shared + word.slice(shared);
    })
    .join('');
}

export function unpackWords(packed: string): string[] {
  let word = '';
  return [...packed.matchAll(/(\d+)(\D+)/g)].map(([, shared, rest]) => (word = word.slice(0, Number(shared)) + rest));
}
