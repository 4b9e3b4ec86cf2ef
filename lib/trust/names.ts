import { fold, nameKey, squash } from '../model/text';

/** Endings that a company adds to its name or leaves off. */
const GENERIC_ENDING =
  /(?<=.{4})(?:labs?|technologies|technology|tech|software|systems|group|holdings?|hq|ai|app|com|io)$/;
/** What a company puts before its name when the plain domain is taken. */
const DOMAIN_OPENING = /^(?:get|try|use|join|go|hello|hey|meet|my|the|with|weare)/;

const wordsOf = (name: string): string[] => fold(name).match(/[\p{L}\p{N}]+/gu) ?? [];
const withoutArticle = (name: string): string => name.replace(/^the\s+/i, '');

/** What near spellings of a name share: "Acme Labs" and "Acme.io" are "acme". Equal name keys have equal stems. */
export const stemOf = (name: string): string => nameKey(name).replace(GENERIC_ENDING, '');

function opensWith(name: string, opening: string): boolean {
  let sofar = '';
  return wordsOf(name).some((word) => {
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
