import { attributeOf, type Page } from '../../page/tree';
import { siteLabel } from '../../text/hosts';
import { domainMatch } from '../../text/names';
import { cleanText, squash } from '../../text/normalise';
import { FIRM_WORDS, FRONT_PAGE_TITLES } from '../../vocabulary/investors';
import { wordsOf } from '../../vocabulary/words';
import { metadataOf, partsOfTitle, textAtEnd } from './metadata';
import { bareSection } from './sections';

const COPYRIGHT = /(?:©|\(c\)|copyright)[\s©\d,.–-]{0,20}?(?:by )?((?:(?<!\d)\d{1,3})?\p{L}[\p{L}\d&' -]{1,50})/iu;
const AFTER_THE_NAME =
  /\s(?:all rights|privacy|terms|llc|llp|lp|ltd|limited|inc|gmbh|ab|bv|sas|management|\d{4})\b.*|\s-\s.*/i;
const AROUND_THE_NAME =
  /^(?:welcome to|logo of|logo)\s|\s(?:logo|home|homepage|website|portfolio|portfolio companies)$/gi;
const MAX_WORDS = 5;
/** How many characters of a page that gives no name are searched for one. */
const SEARCHED = 40_000;
const MATCH_SCORES = { spells: 4.5, resembles: 3, none: 0 };

/** The name in the footer's copyright line. */
export function copyrightHolder(page: Page): string {
  return (COPYRIGHT.exec(textAtEnd(page, 'end', 600))?.[1] ?? '').replace(AFTER_THE_NAME, '').trim();
}

function logoText(page: Page): string {
  const logo = page.nodes.find((node) => node.tag === 'img');
  return logo?.parent?.tag === 'a' ? cleanText(attributeOf(logo, 'alt').slice(0, 100)) : '';
}

/** The words of the page that spell its host, as "Blue Tern Capital" does bluetern-capital.com. */
function spelledOut(page: Page, label: string): string | undefined {
  if (!/^[a-z\d]{5,40}$/.test(label)) return undefined;
  const text = [...metadataOf(page).meta.values(), textAtEnd(page, 'start', SEARCHED), textAtEnd(page, 'end', 600)];
  const spelling = new RegExp(`(?<![\\w./@])${[...label].join('[ -]?')}(?![\\w@]|\\.\\w)`, 'gi');
  return text
    .join(' | ')
    .match(spelling)
    ?.find((name) => name !== name.toLowerCase());
}

/** The firm's name as its page spells it. Undefined where nothing on the page can be taken for it. */
export function investorName(page: Page): string | undefined {
  const { titleParts, meta } = metadataOf(page);
  const label = squash(siteLabel(page.url.hostname));
  const sources: [string[], number][] = [
    [partsOfTitle(meta.get('og:site_name') ?? '').slice(0, 1), 2.5],
    [titleParts.slice(-1), titleParts.length > 1 ? 2 : 1],
    [titleParts.slice(0, -1), 1],
    [[copyrightHolder(page)], 1],
    [[logoText(page)], 0],
  ];
  let best = { name: '', score: 1.5 };
  for (const [texts, trust] of sources) {
    for (const name of texts.map((text) => text.replace(AROUND_THE_NAME, '').trim())) {
      const words = wordsOf(name);
      if (
        words === '' ||
        words.split(' ').length > MAX_WORDS ||
        ((bareSection(words) || FRONT_PAGE_TITLES.has(words)) && squash(name) !== label)
      )
        continue;
      const isAddress = /\.[a-z]{2,}$|_|^[a-z]+-[a-z-]+$/.test(name);
      const score =
        trust +
        MATCH_SCORES[domainMatch(name, page.url.hostname) ?? 'none'] +
        (FIRM_WORDS.test(words) ? 0.9 : 0) -
        (isAddress ? 2.5 : 0);
      if (score > best.score) best = { name, score };
    }
  }
  return best.name || spelledOut(page, label);
}
