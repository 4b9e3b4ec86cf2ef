import type { Page } from '../../page/tree';
import { decodeAddress, samePage } from '../../text/addresses';
import { ALL_WORDS, FILTER_KEYS } from '../../vocabulary/controls';
import { wordList, wordsOf } from '../../vocabulary/words';
import { addressKind } from '../classify/address-kind';
import { type FieldReaders, fieldOfCaption } from '../controls/meaning';
import { siteLinks } from '../portfolio/site-links';
import { positionOf } from './page-number';

const FILTERED_FIELDS = new Set<string | undefined>([
  'status',
  'industry',
  'location',
  'stage',
  'fund',
  'investmentYear',
]);

/** The filter that a listing's address sets, as in `?sector=food` or `/portfolio/exited`, and the address without it. */
export function addressFilter(page: Page, readers: FieldReaders): { label: string; url: URL } | undefined {
  const namesFilter = (key: string): boolean =>
    wordList(key).some((word) => FILTER_KEYS.test(word) || FILTERED_FIELDS.has(fieldOfCaption(word, readers)));
  const { stem, filters, numbers } = positionOf(page.url);
  const url = new URL(page.url);
  url.hash = '';
  for (const key of numbers.keys()) url.searchParams.delete(key);
  const set = [...filters].filter(([key, value]) => namesFilter(key) && !ALL_WORDS.test(wordsOf(value)));
  for (const [key] of set) url.searchParams.delete(key);
  if (set[0]) return addressKind(url) === 'listing' ? { label: set[0][1], url } : undefined;

  const folders = stem.split('/');
  const label = decodeAddress(folders.pop() ?? '');
  if (namesFilter(folders.at(-1) ?? '')) folders.pop();
  else if (readers.valueOf(wordsOf(label))?.kind !== 'status') return undefined;
  // A folder need not be a page, so the wider list must be linked.
  const wider = siteLinks(page).find((link) => samePage(link.url, page.url.origin + folders.join('/')));
  return wider && addressKind(wider.url) === 'listing' ? { label, url: wider.url } : undefined;
}
