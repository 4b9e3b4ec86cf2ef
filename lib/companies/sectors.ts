import { SECTORS, type Sector } from '../model/comparable';
import { memoize } from '../text/memoize';
import { BROAD_SECTOR_WORDS, PUBLIC_WORKS, SECTOR_PHRASES, SECTOR_WORDS } from '../vocabulary/sectors';
import { anyOf, wordsOf } from '../vocabulary/words';
import { phraseTable, readPhrases } from './phrase-table';

const tableOf = (lists: Partial<Record<Sector | 'none', string>>) =>
  phraseTable(Object.entries(lists) as [Sector | 'none', string][]);

const TELLING = [...tableOf(SECTOR_PHRASES), ...tableOf(SECTOR_WORDS)];
const BROAD = tableOf(BROAD_SECTOR_WORDS);
const WORKS = anyOf(PUBLIC_WORKS);

/** The sectors that `wordsOf` text names by words that cannot mean much else. */
export const sectorsNamedIn = (words: string): (Sector | 'none')[] => readPhrases(TELLING, words).found;

function sectorsOfLabel(label: string): (Sector | 'none')[] {
  // "Business & Financial Services" names two sectors.
  const parts = label
    .replace(/business (?:&|and) (?=financial services)/i, 'business services, ')
    .split(/[,/|]/)
    .map((part) => wordsOf(part));
  return parts.flatMap((words) => {
    const telling = sectorsNamedIn(words);
    if (telling.length > 0) return telling;
    const { found } = readPhrases(BROAD, words);
    // "Services" counts only as the label's one sector, not in "Cloud services" or "Consumer products / Services".
    return words === wordsOf(label) && found.length === 1
      ? found
      : found.filter((each) => each !== 'Business services');
  });
}

const sectorsOfLabels = memoize((industry: string): Sector[] => {
  const found = industry.split(';').flatMap(sectorsOfLabel);
  return SECTORS.filter((sector) => found.includes(sector));
});

/** The sectors of an industry as a site words it. The description only tells which kind of "infrastructure" is meant. */
export function statedSectors(industry: string, description = ''): Sector[] {
  const isPublicWorks = /infra/i.test(industry) && WORKS.test(wordsOf(`${industry} ${description}`));
  return sectorsOfLabels(isPublicWorks ? industry.replace(/infrastructure/gi, '') : industry);
}
