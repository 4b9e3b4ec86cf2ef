import { DOMAIN_OPENING, GENERIC_ENDING, LEGAL_SUFFIX } from '../vocabulary/names';
import { fold, wordList } from '../vocabulary/words';
import { siteLabel } from './hosts';
import { squash } from './normalise';

/** What two spellings of one company's name share: "ABC Capital, LLC" and "ABC Capital" are equal. */
export function nameKey(name: string): string {
  if (!/[\s,]/.test(name)) return squash(name);
  return squash(fold(name).trim().replace(LEGAL_SUFFIX, '').replace(LEGAL_SUFFIX, '')) || squash(name);
}

const withoutArticle = (name: string): string => name.replace(/^the\s+/i, '');

/** What near spellings of a name share: "Acme Labs" and "Acme.io" are "acme". Equal name keys have equal stems. */
export const stemOf = (name: string): string => nameKey(name).replace(GENERIC_ENDING, '');

function opensWith(name: string, opening: string): boolean {
  let sofar = '';
  return wordList(name).some((word) => {
    sofar += word;
    return sofar === opening;
  });
}

/** Whether one company could go by both names: one is the other with more words. "Box" and "Lockbox" are not. */
export function compatibleNames(one: string, other: string): boolean {
  if (one === other) return true;
  const [a, b] = [withoutArticle(one), withoutArticle(other)];
  return (
    stemOf(a) === stemOf(b) ||
    opensWith(a, stemOf(b)) ||
    opensWith(b, stemOf(a)) ||
    opensWith(a, nameKey(b)) ||
    opensWith(b, nameKey(a))
  );
}

function spellsName(name: string, host: string): boolean {
  const label = squash(siteLabel(host));
  const plain = withoutArticle(name);
  const stem = stemOf(plain);
  if (!stem || !label) return false;
  if (label === stem || squash(host) === nameKey(plain)) return true;
  return [label, label.replace(DOMAIN_OPENING, '')].some(
    (own) =>
      (stem.length >= 3 && own.startsWith(stem)) ||
      (own.length >= 3 && opensWith(plain, own.replace(GENERIC_ENDING, ''))),
  );
}

function resemblesName(name: string, host: string): boolean {
  if (host.includes(`${squash(name)}.`)) return true;
  const labels = host.split('.');
  const words = name
    .split(/[\s.-]+/)
    .map(squash)
    .filter(Boolean);
  const [first = '', initials] = [words[0], words.map((word) => word[0]).join('')];
  return [...labels.slice(0, -1), labels.join('')]
    .map(squash)
    .some(
      (label) =>
        keySimilarity(nameKey(name), label) > 0 ||
        (first.length >= 3 && first !== 'the' && label.includes(first)) ||
        words.some((word) => word.length >= 5 && label.startsWith(word)) ||
        (initials.length >= 2 && label.startsWith(initials) && label.length <= initials.length + 6),
    );
}

/**
 * How a host bears a name. It `spells` the name or its beginning, which is enough to say whose site it is; or it only
 * `resembles` it, by a word or by initials, which is enough to choose among a card's links.
 */
export function domainMatch(name: string, host: string): 'spells' | 'resembles' | undefined {
  const bare = host.replace(/^www\./, '');
  if (spellsName(name, bare)) return 'spells';
  return resemblesName(name, bare) ? 'resembles' : undefined;
}

/** 1 for one name, less where one lies inside the other ("Acme" and "getacme"), 0 otherwise. */
export function keySimilarity(a: string, b: string): number {
  if (a === b) return 1;
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (short.length < 3) return long.startsWith(short) && long.length <= 5 && short.length === 2 ? 0.4 : 0;
  if (long.startsWith(short) || (short.length > 3 && long.includes(short)) || long.endsWith(short)) return 0.7;
  return short.length >= 6 && long.startsWith(short.slice(0, Math.max(5, Math.ceil(short.length * 0.6)))) ? 0.4 : 0;
}
