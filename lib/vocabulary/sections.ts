import { anyOf, phrases } from './words';

/** The parts of an investor's site. `chore` is what nobody collects: legal pages, accounts, feeds. */
export type Section = 'portfolio' | 'team' | 'news' | 'careers' | 'contact' | 'chore';

/** Words that mean the portfolio wherever they stand in a label. */
export const PORTFOLIO_WORDS =
  anyOf(`portfolio*, portofolio, portfoilo, investments, investees, portefeuille*, investissements, participations,
  beteiligungen, beteiligungsportfolio, portafolio, portafoglio, cartera, participadas, inversiones, partecipazioni,
  partecipate, investimenti, investimentos, investidas, participaties, deelnemingen, investeringen, investeringar,
  investeringer, innehav, portfölj*, portefølje*, portefolje*, sijoitukset, sijoituskohteet, salkku, inwestycje, portfel,
  portofoliu, portföy*, yatırımlar*, yatirimlar*, befektetések*, investice, investície, investiții, investicijos, investeeringud,
  kohdeyhtiöt, danh mục đầu tư, επενδύσεις, ependyseis, χαρτοφυλάκιο, استثماراتنا, الاستثمارات, محفظتنا, інвестиції, השקעות, портфел*, портфолио, инвестиции, פורטפוליו,
  投資先, 出資先, 投資実績, ポートフォリオ, 投资组合, 投資組合, 被投, 投资案例, 投资企业, 投资项目, 포트폴리오, 투자현황, 투자기업, 투자 기업`);
/** Words that mean it only as a whole label, since they also stand in firms' names and in slogans. */
export const COMPANIES_LABELS =
  phrases(`companies, startups, start ups, ventures, holdings, businesses, partnerships, partner companies,
  group companies, family, alumni, exits, track record, deals, transactions, cohorts, batches, company directory,
  startup directory, company list, directory, funded companies, backed, we back, we ve backed, companies we back,
  entreprises, societes, empresas, companias, aziende, societa, bedrijven, ondernemingen, bolag, selskaper,
  virksomheder, yhtiöt, spółki, girişimler, girişimlerimiz, şirketlerimiz, företag, компании, стартапы`);
/** Links that sometimes lead there, or to a page that does. */
export const NEAR_PORTFOLIO =
  anyOf(`founders, entrepreneurs, community, investment, invest, investing, investor, funds, fund, fonds,
  strategies, private equity, venture, growth, buyout*, sectors, what we do, work, projects, brands,
  success stories, case studies, references, referenzen, unternehmen, accelerator, companies, startups, 投资, 投資, 투자`);

export const OTHER_SECTIONS: [Section, RegExp][] = [
  [
    'careers',
    anyOf(`careers, career, jobs, job, vacancies, hiring, open roles, open positions, join us, karriere, stellenangebote,
      carrieres, emplois, recrutement, empleo, carreiras, vacatures, werken bij, karriär, вакансии, 採用, 招聘, 채용`),
  ],
  [
    'news',
    anyOf(`news, newsroom, newsletter*, blog, blogs, press, media, insights, insight, perspectives, articles, article, posts,
      post, events, event, podcast*, publications, resources, announcements, updates, writing, notice, author, presse,
      aktuelles, neuigkeiten, nachrichten, actualite*, noticias, prensa, imprensa, notizie, nieuws, nyheter, nyheder,
      uutiset, aktualności, новости, блог, ニュース, お知らせ, 新闻, 资讯, 动态, 뉴스, 소식, 공지`),
  ],
  [
    'team',
    anyOf(`team, teams, people, leadership, staff, advisors, advisers, mentors, board, professionals, bio, bios, equipe, equipo,
      mensen, medarbetare, tiimi, zespół, команда, チーム, メンバー, 团队, 團隊, 구성원`),
  ],
  [
    'contact',
    anyOf('contact, contacts, get in touch, kontakt*, contacto, contato, contatti, контакты, お問い合わせ, 联系, 문의'),
  ],
  [
    'chore',
    anyOf(`privacy, terms, legal, cookie*, disclaimer*, disclosure*, sfdr, imprint, impressum, datenschutz*, mentions legales,
      privacidad, accessibility, login, log in, signin, sign in, logout, log out, signout, sign out, signup, sign up,
      register, account, unsubscribe, cart, checkout, feed, rss, wp admin, wp json, xmlrpc, cdn cgi`),
  ],
];
/** "Portfolio services" and "How we make investments" are about the firm. */
export const ABOUT_THE_FIRM =
  anyOf(`services, support, approach, strategy, criteria, philosophy, process, thesis, focus, policy,
  benefits, perks, management, manager*, associate, analyst, director, operations, how, why, kriterien, ansatz, strategie, estrategia`);
export const SECTION_FILLER =
  phrases(`our, the, all, full, meet, view, see, explore, browse, discover, current, active, past, select,
  selected, featured, us, and, nos, notre, les, unser, unsere, onze, nuestras, nuestro, nossas, nostre, le, våra, наши`);

/** Folders that hold a page for each company but are no listing themselves. */
export const COMPANY_FOLDERS =
  phrases(`company, investment, startup, venture, investee, holding, beteiligung, participation,
  participatie, empresa, societe, entreprise, portfolio item, portfolio items, portfolio company, portfolio page,
  portfolio detail, portfolio details, portfolio collections`);
/** Under the portfolio, these lead to a part of the list and not to a company. */
export const FACETS =
  phrases(`page, p, seite, pagina, all, list, overview, category, categories, tag, tags, filter, sector, sectors,
  industry, industries, stage, status, region, country, year, type, fund, funds, current, active, past, former, exited,
  realised, realized, unrealised, unrealized, acquired, previous, private equity, venture capital, growth, buyout, seed`);
/** The address under which a blog gathers the posts of one subject. */
export const BLOG_TERM_PATH = /^(?:\/blog)?\/(?:category|tag|topics?)\//;
export const FACET_FOLDER = anyOf('category, categories, cat, tag, tags, type, sector, filter, entries');
/** Other section words may be a company's name here, as in /portfolio/checkout. */
export const BESIDE_THE_COMPANIES = phrases(
  'news, blog, press, insights, events, team, people, jobs, careers, contact, feed',
);
/** Under a folder named "company", these are about the firm. */
export const OWN_PAGES = anyOf(
  'about, history, overview, profile, mission, values, philosophy, message, greeting, access, investors, partners',
);
/** How a company's page words its link to the portfolio. */
export const BACK_TO = anyOf('back, return, zurück, retour, volver, voltar, torna, terug, tillbaka');
