import { anyOf } from './words';

/** What a heading or class name says a list is. All but `portfolio` speak against it. */
export type Subject = 'portfolio' | 'people' | 'articles' | 'other organisations' | 'related' | 'navigation' | 'themes';
/** Over a list these say "portfolio" too, though in a menu or an address they would not. */
export const HOLDINGS_HEADINGS =
  anyOf(`companies, holdings, startups, start ups, ventures, exits, exited, realised, realized, alumni, backed, we back,
  invested, bets, cohort*, batch, class of, partnerships, our brands, our businesses, our founders, our entrepreneurs, founders we, entrepreneurs we, teams we, family of, unternehmen, societes, entreprises, empresas,
  bedrijven, bolag, selskaper, spolki`);

/** These say that a list is of other organisations, even in a long heading that speaks of companies or the portfolio. */
export const NOT_HOLDINGS = anyOf(`co investor*, coinvestor*, co invest with, co invested with, invest alongside,
  invested alongside, follow on investors, trusted by, worked at, experience at, experience from, hired by, acquirers,
  been acquired by, featured in, featured on, as seen, perks, discounts, benefits for, offers for, deals for, non profit*, nonprofit*, your privacy,
  who we invest with, how we support, how we help, companies get, companies use, our limited partners, our investors, our lps, co investisseurs, coinversores`);

/** Tested in order. The first two outweigh a word for the portfolio: "Portfolio news" is news. */
export const OTHER_HEADINGS: [Subject, RegExp][] = [
  [
    'related',
    anyOf('related, similar, you may also, you might also, other companies, more companies, see also, weitere, autres'),
  ],
  [
    'articles',
    anyOf(`news, newsroom, stories, case studies, latest from, blog, press, insights, articles, perspectives, publications, podcast*, events, in the media, resources,
      whitepapers, white papers, reports, media coverage, why we invested, jobs, careers, vacancies, open positions, open roles, faq, faqs, questions, testimonial*, actualite*, aktuelles, presse, noticias, nieuws,
      nyheter, новости, ニュース, 新闻, 뉴스`),
  ],
  [
    'people',
    anyOf(`team, people, leadership, staff, advisors, advisers, advisory, mentors, experts, board, management, who we are,
      committee, equipe, equipo, beirat, команда, メンバー, 团队`),
  ],
  [
    'other organisations',
    anyOf(`partners, investors, lps, sponsors, supporters, supported by, backed by, funded by, financed by, funders, donors, backers,
      thanks to, our network, corporate network, behind us,
      clients, customers, vendors, suppliers, service providers, collaborators, mandates, board seats, member of, memberships, affiliations, awards, certifications,
      signator*, grantees, grants, family site*, our funds, partenaires, investisseurs, ils nous font confiance, socios,
      colaboradores, inversores, clientes, parceiros, partnerzy, partnere, kunden, investoren, kooperationspartner,
      unsere partner, bekannt aus, партнеры, パートナー, 合作伙伴, 파트너`),
  ],
  [
    'themes',
    anyOf(`values, principles, criteria, approach, what we do, what we offer, why us, our services, process, offices,
      our locations, our buildings, our spaces, contact, follow us, cookie*, sdgs, development goals`),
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
  ['other organisations', anyOf('sponsor*, coinvestor*, co investor*, award*, perk, perks, vendor, vendors')],
  [
    'portfolio',
    anyOf(
      'portfolio*, company, companies, investment, investments, startup*, portco*, holding*, beteiligung*, participation*',
    ),
  ],
];

/** What the ids and classes of consent dialogs hold, and what such a dialog opens with. */
export const CONSENT_NAME =
  /(?<!no[-_]?)cookie|consent|gdpr|privacy|datenschutz|confidentialit|privacidad|onetrust|cybot|didomi|usercentrics|iubenda|borlabs|tarteaucitron|\bcky\b|\bcmp(?:lz|2|box)/i;
