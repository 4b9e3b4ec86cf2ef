import type { Features } from '../../discovery/classify/model';
import { shareOf } from '../../text/grouping';
import { PROJECT_WORDS } from '../../vocabulary/rows';
import { LONG_LIST } from './features';
import { isPortfolioSection } from './headings';
import { openingWords, type SampleRow } from './sample-rows';
import type { ScoredList } from './score';

/** A price, a balance, a percentage or a score, with nothing but its unit. */
const FIGURE = /^[-+−▲▼ ]*(?:[$€£¥₹] ?\d[\d,.]*|\d[\d,.]* ?(?:%|[$€£¥₹]|[A-Z]{3,4})|\d[\d,]*\.\d+)$/;
/** "01" numbers cards for the look of it. */
const RANK = /^(?:#|No\. ?)?([1-9]\d*)(?:[.)] .*|\.)?$/;

/** What a list's rows say of the site: an investor lists deals, an agency projects, a wallet prices, a paper ranks. */
export function siteFeatures({ rows, list, features }: ScoredList, companies: number): Features {
  const share = (test: (row: SampleRow) => boolean): number => shareOf(rows, test);
  const texts = ({ cells }: SampleRow): string[] => cells.flatMap(({ kind, text }) => (kind === 'text' ? text : []));
  const section = list.candidate?.sections[0];
  const heading = section?.text ?? '';
  const ranks = rows.map((row) => Number(RANK.exec(texts(row)[0] ?? '')?.[1]));
  return {
    listLength: Math.log(Math.min(Math.max(companies, 1), LONG_LIST)) / Math.log(LONG_LIST),
    listOfInvestments: Number(!features.portfolioPage && /invest/i.test(heading) && isPortfolioSection(section)),
    listOfDeals: Math.sqrt(share((row) => row.statesRoundOrStatus)),
    listOfSites: share((row) => row.ownSites.size > 0 && row.isBacked),
    listOfProjects: share((row) => PROJECT_WORDS.test(openingWords(row))),
    listOfFigures: share((row) => texts(row).filter((text) => FIGURE.test(text)).length > 1),
    listOfRanks: Number(ranks[0] === 1 && ranks[1] === 2),
  };
}
