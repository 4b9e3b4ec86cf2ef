import type { Field } from '../model/fields';
import { anyOf, phrases } from './words';

/**
 * What a label, header, key or class name says its value is about. One topic can fill several fields:
 * "Invested: Series A, 2019" gives a stage and a year. `other` is known to be none of ours.
 */
export type Topic = Field | 'people' | 'milestones' | 'other';

export const LABELS: Partial<Record<Topic, string>> = {
  name: `name, company, company name, portfolio company, startup, business name, organisation, organization, title,
    unternehmen, firma, societe, entreprise, nom, empresa, nombre, compania, azienda, societa, nome, bedrijf, naam,
    bolag, selskab, selskap, yhtio, spolka, компания, 会社名, 企業名, 社名, 公司, 公司名称, 회사명, 기업명`,
  website: `website, web site, web, site, url, link, homepage, home page, company website, company url, website url,
    external url, external link, company link, website link, webseite, site web, site internet, sitio web, pagina web,
    sito, sito web, hemsida, webbplats, hjemmeside, сайт, 홈페이지, 网站, 官网`,
  description: `description, about, summary, overview, tagline, one liner, oneliner, excerpt, blurb, short description,
    long description, business description, company description, what they do, what it does, business, the idea, profile, subtitle, intro,
    bio, story, desc, slogan, introduction, mission, beschreibung, descripcion, descrizione, descricao, omschrijving, beschrijving,
    beskrivning, описание, 事業内容, 简介, 사업내용, 주요사업`,
  industry: `industry, industries, sector, sectors, subsector, sub sector, category, categories, vertical, verticals,
    theme, themes, focus, focus area, focus areas, market, segment, domain, domains, field, tags, tag, technology area, thesis,
    area of focus, end markets, business area, industry sector, investment theme, investment area, expertise, practice, space, branche, sektor, bereich, kategorie, secteur, secteurs, secteur d activite, activite,
    domaine, thematique, industria, categoria, settore, setor, bransch, bransje, branchen, geschaftsfeld, sectoren, settori, sectores, setores, toimiala, branza, отрасль, 業種, 分野, 行业, 所属行业, 领域, 업종, 분야`,
  location: `location, locations, headquarters, headquarter, headquartered, hq, hq location, head office, based, based in,
    country, countries, city, region, regions, geography, geographies, geo, area, office, offices, origin, located, located in, main office, home country, hq country, hq city, place, standort,
    sitz, hauptsitz, land, stadt, pays, ville, siege, siege social, localisation, implantation, pais, ubicacion, sede, ciudad,
    paese, sede social, cidade, citta, sate, vestigingsplaats, 本社, 本社所在地, localizacao, locatie, vestiging, hoofdkantoor, huvudkontor, hovedkontor, paakonttori, sijainti, maa, siedziba, lokalizacja, firmensitz, unternehmenssitz, ort, emplacement, kraj, страна, 所在地, 地域, 地区, 总部, 지역, 국가`,
  stage: `stage, stages, round, investment stage, entry stage, stage at entry, stage at investment, stage invested,
    initial stage, current stage, funding stage, funding round, last funding round, last round, latest round, entry round,
    investment round, first round, round invested, entry point, initial round, initial investment stage, series, deal type, investment type, type of investment, transaction type, transaction,
    type of deal, type investering, tipo di operazione, tipo de operacion, transaktionsart, anlass, estagio, phase, runde, stade, tour, type d operation, etapa, fase, ronda, стадия, ステージ, 轮次, 投资轮次, 投资阶段, 阶段, 투자단계`,
  status: `status, current status, investment status, company status, portfolio status, state of investment, exit type,
    exit status, outcome, statut, estado, stato, situacion, статус, ステータス, 状态, 상태`,
  investmentYear: `invested, invested in, invested since, investment, investment year, investment date, invest date,
    year of investment, date of investment, year invested, date invested, initial investment, first investment,
    first invested, original investment, partnered, partnered in, partnered since, first partnered, year partnered,
    partner since, partnership, initial partnership, first partnership, first backed, first check, partnership year, entry, entry year, entry date, year of entry, year, date, since, vintage,
    backed, backed in, backed since, joined, cohort, batch, class, acquisition date, acquisition year, year acquired,
    date acquired, date of acquisition, year of acquisition, holding period, hold period, 投资年份, investment period, in portfolio since,
    portfolio since, investor since, im portfolio seit, beteiligungsbeginn, participatie sinds, en portefeuille depuis, forvarvad, 投資実行, funded, investiert, investiert seit, einstieg, beteiligung seit, beteiligt seit, seit, jahr,
    investissement, date d investissement, annee d investissement, date d entree, entree, annee, depuis, inversion,
    ano de inversion, fecha de inversion, ano, anno, anno di investimento, investimento, investering, investeringsjaar, sinds,
    partner sinds, jaar, investeringsar, investert, investeret, investerat, sijoitusvuosi, rok inwestycji, investitionsjahr, beteiligungsjahr, forvarvsar, год, 投資年, 投資時期, 投资时间, 투자연도, 투자일`,
  foundedYear: `founded, founded in, year founded, founded year, founding year, founding date, date founded, foundation,
    year of foundation, established, year established, est, inception, incorporated, launched, gegrundet, grundung,
    grundungsjahr, fondee, fonde, creation, date de creation, annee de creation, fundada, fundacion, fondata, fondazione,
    fundacao, opgericht, oprichting, grundat, grundad, grundlagt, stiftet, etablert, perustettu, основана, 設立, 創業, 成立时间, 설립, 설립일`,
  exitYear: `exit, exited, exited in, exit year, exit date, year of exit, date of exit, year exited, realised, realized,
    divested, realisation, realization, divestment, sold, acquired, ipo, ausstieg, sortie, date de sortie, cession, desinversion, salida, uscita, avyttrad`,
  acquirer: 'acquirer, acquired by, buyer, sold to, exit to, exited to, kaufer, acquereur, comprador',
  ceo: `ceo, chief executive, chief executive officer, current ceo, ceo name, founder ceo, founder and ceo, ceo founder,
    ceo and founder, co founder ceo, co founder and ceo, ceo co founder, ceo and co founder, geschaftsfuhrer, pdg,
    directeur general, dirigeant, director general, amministratore delegato, vd, 代表者, 代表取締役, 대표, 대표이사, 대표자`,
  founders: `founder, founders, founder s, co founder, co founders, cofounder, cofounders, founded by, founding team,
    founder name, founder names, entrepreneur, entrepreneurs, grunder, grunderin, grunderteam, fondateur, fondateurs,
    fondatrice, fundador, fundadores, fondatore, fondatori, oprichter, oprichters, grundare, stifter, stiftere, grundlaegger, grundere, perustajat, zalozyciele, grunder innen, основатели, 創業者, 创始人, 창업자`,
  people: 'leadership, management, management team, key people, executives, leaders, leadership team',
  milestones: 'milestones, timeline, history, key dates',
  role: 'role, our role, investor role, involvement, rolle, rol',
  ownership: `ownership, stake, our stake, equity stake, shareholding, holding, share, ownership share, ownership stake,
    equity, anteil, beteiligungshohe, participacion, quota, belang, agarandel, 지분율`,
  fund: 'fund, funds, fund name, vehicle, investment vehicle, fonds, fondo, fundo, fond, ファンド, 基金, 펀드',
  other: `partner, partners, operating partner, led by, add ons, chiffre d affaires, omsattning, omzet, fatturato, facturacion,
    lead partner, deal team, deal lead, lead investor, lead investors, other investors, investment team, team, investor, investors, co investors,
    coinvestors, contact, contacts, board, board member, board members, responsible, employees, staff, headcount, revenue,
    revenues, turnover, sales, raised, funding, valuation, ticker, jobs, careers, social, follow, share this, email, phone,
    author, published, updated, created, modified, sdg, sdgs, news, press, ansprechpartner, mitarbeiter, umsatz, equipe`,
};

/** A label may date an event in many wordings: "Year of initial investment", "Año de salida". */
export const DATE_WORDS = phrases('year, date, jahr, datum, annee, ano, anno, fecha, data, jaar, ar, rok');
export const LABEL_FILLER = phrases(
  'of, the, our, first, initial, original, de, d, del, di, do, da, der, des, van, la',
);
export const DATED_EVENTS = {
  investmentYear: phrases(
    'acquisition, purchase, closing, entrada, ingresso, acquisizione, inwestycji, beteiligung, instap',
  ),
  exitYear: phrases('sale, disposal, disinvestimento, desinvestimento, saida, wyjscia, verkauf, verkoop'),
  foundedYear: phrases('founding, establishment, incorporation, constitucion, costituzione, zalozenia'),
};
/** A label with these words is about people, money or a later round, whatever else it says. */
export const OTHER_MATTERS =
  anyOf(`team, partner, partners, professionals, size, amount, last funding date, latest funding date,
  fund vintage, add on, add ons, parent, seller, acquired from`);
/** A year under a label with none of these may date anything. */
export const ENTRY_WORDS = anyOf('invest*, invers*, entry, acqui*, back*, join*, since, cohort, batch, vintage');
/** The stage is that of the investor's entry, where a card gives that and a later one. */
export const LATER_WORDS = anyOf('current, latest, last');

/** In class names and keys these words are mostly about layout or the CMS. */
export const VAGUE_IN_CODE =
  phrases(`company, startup, investment, partnership, class, space, area, place, field, share, link, site,
  web, entry, about, profile, focus, holding, state, role, tour, est, date, office, market, exit, equity, staff, foundation, land, fond`);
/** Markup with these words gives a field only where nothing plainer does. */
export const SECOND_CHOICES = anyOf('tag*, categor*, theme*, slogan');
/** A key that ends so holds a detail of its topic ("founder.photo"), not the value. */
export const NOT_THE_VALUE =
  phrases(`id, ids, image, img, photo, logo, icon, color, colour, slug, type, key, ref, order, count,
  linkedin, twitter, quote, alt, target, width, height, video`);

/** What menus, buttons and content systems say. It stands near the cards, and is no value of any field. */
export const SITE_WORDS =
  phrases(`home, about us, our team, contact us, portfolio, companies, investments, invest, blog, insights, perspectives,
  stories, resources, events, login, log in, sign in, menu, search, filter, filters, more, close, back, next, previous, featured,
  spotlight, highlight, highlights, new, case study, read more, learn more, view more, visit, visit website, visit site, details,
  linkedin, twitter, facebook, instagram, privacy, privacy policy, imprint, impressum, terms, cookies, default, general, misc,
  edited, draft, publish, published, homepage, allgemein, coming soon, dark, light, left, right, hero, grid, image, logo, unicorn, hiring, we re hiring, stealth, select, yes, no, not applicable`);

export const PLACEHOLDER =
  /^(?:[-–—?.\s]*|n\/?a|tb[acd]|none|null|undefined|unknown|all|others?|true|false|uncategori[sz]ed|no items found\.?|undisclosed|confidential|various|not (?:specified|disclosed)|multiple(?: locations)?|lorem ipsum.*|this is some text inside.*)$/i;
