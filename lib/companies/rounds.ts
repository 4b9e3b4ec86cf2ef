import { ROUNDS, type Round } from '../model/comparable';
import { memoize } from '../text/memoize';
import { ROUND_WORDS } from '../vocabulary/rounds';
import { wordsOf } from '../vocabulary/words';
import { phraseTable, readPhrases } from './phrase-table';

const TABLE = phraseTable(ROUND_WORDS);
/** "A", "B-2": a series by its letter alone. */
const BARE_SERIES = /^[a-k](?: ?\d)?$/;
/** These tell what kind of deal it was. The others follow one another in a company's life. */
const KINDS_OF_DEAL: Round[] = ['Buyout', 'Other'];
const IN_TIME: Round[] = ['Pre-seed', 'Seed', 'Early', 'Series A', 'Series B', 'Series C+', 'Growth'];

function roundsIn(part: string): Round[] {
  const words = wordsOf(part);
  const { found } = readPhrases(TABLE, BARE_SERIES.test(words) ? `series ${words[0]}` : words);
  // In "Early stage (Seed)" and "Series B bridge" the exact round says it all.
  const exact = found.filter((round) => !['Early', 'Growth', 'Other'].includes(round));
  return exact.length > 0 ? exact : found;
}

const timeOf = (rounds: Round[]): number => Math.min(...rounds.map((round) => IN_TIME.indexOf(round)));

/** The investor's entry. Of several rounds that is the earliest, but a site's own class, "Pre-Seed & Seed", gives both. */
export const roundsOf = memoize((stage: string): Round[] => {
  const parts = stage.split(/[;,]/).map(roundsIn);
  const [entry = []] = parts
    .filter((rounds) => rounds.length > 0 && timeOf(rounds) >= 0)
    .sort((a, b) => timeOf(a) - timeOf(b));
  const kind = KINDS_OF_DEAL.find((each) => parts.flat().includes(each) && (each === 'Buyout' || entry.length === 0));
  return ROUNDS.filter((round) => round === kind || entry.includes(round));
});
