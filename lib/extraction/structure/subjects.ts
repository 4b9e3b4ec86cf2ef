import { PORTFOLIO } from '../../discovery/sections';
import { remembering } from '../../model/remember';
import { anyOf, wordsOf } from '../../model/vocabulary';
import { soundsLikeIndustry } from '../fields/industries';

/** What a heading or class name says a list is. All but `portfolio` speak against it. */
export type Subject = 'portfolio' | 'people' | 'articles' | 'other organisations' | 'related' | 'navigation' | 'themes';

const MAX_HEADING = 140;
/** Over a list these say "portfolio" too, though in a menu or an address they would not. */
const HOLDINGS =
  anyOf(`companies, holdings, startups, start ups, ventures, exits, exited, realised, realized, alumni, backed, we back,
  invested, partnerships, our brands, our businesses, our founders, family of, unternehmen, societes, entreprises, empresas,
  bedrijven, bolag, selskaper, spolki`);

/** Tested in order, and before `PORTFOLIO`: "Portfolio news" is news. */
const OTHERS: [Subject, RegExp][] = [
  [
    'related',
    anyOf('related, similar, you may also, you might also, other companies, more companies, see also, weitere, autres'),
  ],
  [
    'articles',
    anyOf(`news, newsroom, stories, case studies, blog, press, insights, articles, perspectives, publications, podcast*, events, in the media, resources,
      jobs, careers, vacancies, open positions, open roles, faq, testimonial*, actualite*, aktuelles, presse, noticias, nieuws,
      nyheter, новости, ニュース, 新闻, 뉴스`),
  ],
  [
    'people',
    anyOf(`team, people, leadership, staff, advisors, advisers, advisory, mentors, experts, board, management, who we are,
      committee, equipe, equipo, beirat, команда, メンバー, 团队`),
  ],
  [
    'other organisations',
    anyOf(`partners, co investors, coinvestors, investors, lps, sponsors, supporters, supported by, backed by, funders, donors,
      clients, customers, trusted by, featured in, as seen, member of, memberships, affiliations, awards, certifications,
      signator*, non profit*, nonprofit*, grantees, grants, family site*, our funds, partenaires, socios, kunden, партнеры`),
  ],
  [
    'themes',
    anyOf(`values, principles, criteria, approach, what we do, what we offer, how we help, why us, our services, process, offices,
      contact, follow us, cookie*, sdgs, development goals`),
  ],
];

/** What a heading says of the list below it. `firm` is the investor's own name, whose words say nothing. */
export function subjectOfHeading(heading: string, firm = ''): Subject | undefined {
  const whole = heading.length > MAX_HEADING ? '' : wordsOf(heading);
  const words = firm ? whole.replace(firm, ' ').trim() : whole;
  // A slogan ("We back exceptional people") mentions things; only a title names them.
  const isTitle = words.split(' ').length <= 6;
  const named = OTHERS.find(([, pattern]) => pattern.test(words))?.[0];
  // "Energy & Resources" and "Water Management" are sectors.
  const other =
    named && /resources|management|process|people|events/.test(words) && soundsLikeIndustry(words) ? undefined : named;
  if (PORTFOLIO.test(words) || HOLDINGS.test(words)) {
    const outweighs = other === 'related' || other === 'articles' || /backed by|team$|criteria|approach/.test(words);
    return outweighs && isTitle ? other : 'portfolio';
  }
  return isTitle || /co ?invest|non ?profit/.test(words) ? other : undefined;
}

const IN_CODE: [Subject, RegExp][] = [
  [
    'navigation',
    anyOf(
      'nav, navbar, navigation, menu, submenu, megamenu, footer, breadcrumb*, pagination, cookie*, consent, socials',
    ),
  ],
  ['related', anyOf('related')],
  ['people', anyOf('team, teams, people, person, staff, advisor*, employee*')],
  ['articles', anyOf('news, press, testimonial*, job, jobs, event, events, faq, podcast*, insight, insights')],
  ['other organisations', anyOf('sponsor*, coinvestor*, co investor*, award*')],
  [
    'portfolio',
    anyOf(
      'portfolio*, company, companies, investment, investments, startup*, portco*, holding*, beteiligung*, participation*',
    ),
  ],
];

/** What class names, ids or JSON keys say of a list. */
export const subjectOfIdentifier = remembering((identifier: string): Subject | undefined => {
  const words = wordsOf(identifier, true);
  return words ? IN_CODE.find(([, pattern]) => pattern.test(words))?.[0] : undefined;
});
