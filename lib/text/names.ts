import { DOMAIN_OPENING, GENERIC_ENDING, LEGAL_SUFFIX } from '../vocabulary/names';
import { fold } from '../vocabulary/words';
import { squash } from './normalise';

/** What two spellings of one company's name share: "ABC Capital, LLC" and "ABC Capital" are equal. */
export function nameKey(name: string): string {
  if (!/[\s,]/.test(name)) return squash(name);
  return squash(fold(name).trim().replace(LEGAL_SUFFIX, '').replace(LEGAL_SUFFIX, '')) || squash(name);
}

const wordList = (name: string): string[] => fold(name).match(/[\p{L}\p{N}]+/gu) ?? [];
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

/** Whether the first label of a site or host spells the name, or its beginning. */
export function namesSite(name: string, site: string): boolean {
  const label = squash(site.split('.')[0] ?? '');
  const plain = withoutArticle(name);
  const stem = stemOf(plain);
  if (!stem || !label) return false;
  if (label === stem || squash(site) === nameKey(plain)) return true;
  return [label, label.replace(DOMAIN_OPENING, '')].some(
    (own) =>
      (stem.length >= 3 && own.startsWith(stem)) ||
      (own.length >= 3 && opensWith(plain, own.replace(GENERIC_ENDING, ''))),
  );
}
