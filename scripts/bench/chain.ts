import { listingPage } from '../../test/support/investor-site';
import { bundle } from '../driver/bundle';
import { HTML, savedPages } from '../evaluate/saved-pages';
import type { ChainTimes, Listing } from './chain-in-page';
import { inLab, median, repeat, type Scenario } from './scenario';

const GENERATED_SIZES = [20, 100, 500, 1000];

const savedListings = (folder: string): Listing[] =>
  savedPages(folder)
    .filter(({ labels, contentType }) => labels.kind === 'listing' && contentType === HTML)
    .map(({ labels, bytes }) => ({ url: labels.url, html: bytes.toString() }));

async function timePages(listings: Listing[], repeats: number): Promise<ChainTimes[][]> {
  const code = await bundle('scripts/bench/chain-in-page.ts');
  return inLab(
    () => '<title>Blank</title>',
    async ({ assay }) => {
      const tab = await assay.visit('https://blank.example/');
      await tab.evaluate(code);
      // Each round goes through all pages, so that no page finds its own words in a cache.
      const times: ChainTimes[][] = listings.map(() => []);
      await repeat(repeats, async () => {
        for (const [index, listing] of listings.entries())
          times[index]?.push(await tab.evaluate((page) => window.timeChain(page), listing));
      });
      return times;
    },
  );
}

export const chain: Scenario = {
  name: 'chain',
  about: 'The local chain on parsed pages, against Readability on a clone plus turndown',
  async run({ repeats, pages }) {
    const listings = pages
      ? savedListings(pages)
      : GENERATED_SIZES.map((size) => ({ url: 'https://larkfield.example/portfolio', html: listingPage(size) }));
    const times = await timePages(listings, repeats);
    const total = (step: keyof ChainTimes) =>
      times.reduce((sum, rounds) => sum + median(rounds.map((round) => round[step])), 0);
    const against = (turndown: keyof ChainTimes) => total('chain') / (total('readability') + total(turndown));
    return [
      {
        measure: `Chain, summed over ${listings.length} ${pages ? 'saved' : 'generated'} listings`,
        value: total('chain'),
        unit: 'ms',
      },
      { measure: 'Readability on a clone', value: total('readability'), unit: 'ms' },
      { measure: 'turndown of the body', value: total('turndownOfBody'), unit: 'ms' },
      { measure: "turndown of Readability's article", value: total('turndownOfArticle'), unit: 'ms' },
      {
        measure: 'Chain against Readability plus turndown of the body',
        value: against('turndownOfBody'),
        unit: '×',
        atMost: 0.33,
      },
      {
        measure: 'Chain against Readability plus turndown of the article',
        value: against('turndownOfArticle'),
        unit: '×',
      },
    ];
  },
};
