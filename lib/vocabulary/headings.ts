import { anyOf } from './words';

/** What a heading or class name says a list is. All but `portfolio` speak against it. */
export type Subject = 'portfolio' | 'people' | 'articles' | 'other organisations' | 'related' | 'navigation' | 'themes';
/** Over a list these say "portfolio" too, though in a menu or an address they would not. */
export const HOLDINGS_HEADINGS =
  anyOf(`companies, holdings, startups, start ups, ventures, exits, exited, realised, realized, alumni, backed, we back,
  invested, partnerships, our brands, our businesses, our founders, family of, unternehmen, societes, entreprises, empresas,
  bedrijven, bolag, selskaper, spolki`);

/** Tested in order, and before `PORTFOLIO`: "Portfolio news" is news. */
export const OTHER_HEADINGS: [Subject, RegExp][] = [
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

export const SUBJECT_IDENTIFIERS: [Subject, RegExp][] = [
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
