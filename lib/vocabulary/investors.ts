import { anyOf, phrases } from './words';

/** Words that investors put in their names. */
export const FIRM_WORDS = anyOf(`ventures, venture, capital, vc, partners, equity, fund, funds, invest, investments,
  investors, angels, accelerator, holding, holdings, kapital, fonds, fundusz, beteiligung*, participaties, investimentos, inversiones, investissement*, yatırım*, キャピタル,
  ベンチャー, 资本, 創投, 创投, 벤처, 인베스트`);

/** What investors in companies call their trade. */
export const INVESTING_WORDS = anyOf(`venture capital*, venture fund*, venture firm, venture arm, venture studio,
  venture builder*, venturing, corporate venture*, vc, private equity, growth equity, growth capital, buyout*,
  buy out*, seed fund*, seed stage, seed invest*, pre seed, early stage, family office, angel invest*,
  business angel*, angel network, accelerator, incubator, investment firm, investment company, investment fund,
  impact invest*, portfolio compan*, we invest, we back, we fund, backing founders, backs founders, first check, first cheque, invests in, investing in, investees,
  risikokapital, wagniskapital, beteiligung*, wir investieren, fruhphase*, capital risque,
  capital investissement, fonds d investissement, societe d investissement, nous investissons, capital riesgo,
  invertimos, participadas, fondo de inversion, investimos, investidas, investiamo, partecipate, durfkapitaal,
  investeringsmaatschappij, investeringsfonds, participatie*, wij investeren, riskkapital*, vi investerar,
  vi investerer, portföljbolag, pääomasijoit*, fundusz*, inwestujemy, investujeme, girişim sermayesi, kockázati tőke*, modal ventura, quỹ đầu tư,
  رأس المال الجريء, венчур*, ベンチャーキャピタル, 投資先, 出資先, 风险投资, 创业投资,
  股权投资, 被投, 創投, 벤처투자, 벤처캐피탈, 투자조합`);

/** What only an investor says of itself. */
export const SPEAKS_AS_INVESTOR = anyOf(`we invest, we back, we fund, we have invested, we ve invested,
  we ve backed, we have backed, our portfolio compan*, our investees, our investments, wir investieren,
  unsere beteiligungen, nous investissons, nos participations, invertimos, investimos, investiamo,
  wij investeren, vi investerar, vi investerer, inwestujemy`);

/** What their pages speak of. Each different one adds a little. */
export const DEAL_WORDS = anyOf(`founders, entrepreneurs, startups, seed, series a, series b, exited, exits,
  acquired, ipo, realised, realized, invested, investment, investments, fund, limited partners, lp login,
  investor login, investor portal, pitch, sfdr, management teams, gründer*, investissement*, inversion*,
  investiment*, investering*`);

/** Parts of an address by which investors, and hardly anyone else, call their portfolio. */
export const INVESTORS_PAGES = anyOf(`portfolio companies, portfolio company, our companies, entrepreneurs, investee*,
  exits, realised, realized, beteiligungen, participations, participadas, participaties, deelnemingen, partecipazioni,
  partecipate, investidas, innehav, portföljbolag, ventures, venture capital, private equity`);

/** The whole text of a link, button or heading on an investor's site. */
export const INVESTORS_LABELS = phrases(`lp login, lp portal, investor login, investor portal, for investors,
  for founders, for entrepreneurs, pitch, pitch us, submit a pitch, submit your pitch, thesis, our thesis,
  investment thesis, investment criteria, investment strategy, investment approach, investment focus, investment team,
  responsible investment, responsible investing, esg, sfdr, funds, our funds, portfolio jobs, portfolio companies, exits,
  exited, realised, realized, current investments, past investments, seed, series a, buyout, fund i, fund ii`);

interface OtherBusiness {
  /** Phrases in the title, description or main heading. */
  says: RegExp;
  /** The whole text of a link, button or heading. A company's blurb may hold any of these words, so only labels count. */
  labels: Set<string>;
}

/** Sites that also have lists of names and logos, and even a "portfolio". */
export const OTHER_BUSINESSES: Record<string, OtherBusiness> = {
  mail: {
    says: anyOf('inbox, webmail, mailbox, posteingang, boite de reception, bandeja de entrada, 受信トレイ, 收件箱'),
    labels: phrases(`inbox, compose, drafts, sent, sent items, sent mail, spam, junk, trash, starred, reply,
      reply all, new message, posteingang, entwürfe, gesendet, brouillons, borradores`),
  },
  bankOrBroker: {
    says: anyOf(`banking, bank, brokerage, broker, trading, my portfolio,
      your portfolio, my investments, your investments, my holdings, your holdings, account summary,
      account overview, accounts, watchlist, portfolio tracker, wallet, stocks, etf*, mutual fund*, retirement,
      mein depot, depotübersicht, mon portefeuille, mi cartera`),
    labels: phrases(`accounts, my accounts, transfer, transfers, transfer money, pay bills, bill pay,
      statements, deposit, withdraw, buy, sell, orders, watchlist, watchlists, positions, balance, balances,
      available balance, account balance, market value, gain loss, day change, quantity, qty, symbol, price,
      last price, shares, units, cost basis, checking, credit cards, open an account, open account,
      my portfolio, your portfolio, your holdings, your investments, my investments, überweisung, girokonto,
      kontostand, depot, kaufen, verkaufen, virement, virements, connect wallet, wallet, swap, send, receive, stake,
      tokens, nfts, 24h, market cap, net worth, p l`),
  },
  shop: {
    says: anyOf('shop, online store, free shipping, free delivery, buy online, boutique en ligne, onlineshop, tienda'),
    labels: phrases(`add to cart, add to bag, add to basket, buy now, shop now, checkout, basket, wishlist,
      returns, sale, new arrivals, best sellers, gift cards, track order, in den warenkorb, ajouter au panier,
      añadir al carrito`),
  },
  newspaper: {
    says: anyOf('breaking news, latest news, newspaper, magazine, encyclopedia, wiki, zeitung'),
    labels: phrases(`politics, world, opinion, weather, obituaries, advertise, advertise with us, most read,
      most popular, trending, editorial policy, corrections, view history, edit source, random article, politik,
      meinung, politique, deportes`),
  },
  agency: {
    says: anyOf(`agency, design studio, creative studio, designer, web design, graphic design, branding,
      photograph*, illustrat*, freelance*, architects, architecture studio, interior design, web developer,
      web development, software engineer, product manager, my work, my projects, our work, our clients, law firm, agentur, webdesign, agence,
      agencia`),
    labels: phrases(`our work, selected work, my work, clients, our clients, hire me, hire us, about me, resume,
      cv, skills, get a quote, request a quote, start a project, view project, branding, web design,
      graphic design, logo design, ui ux, ux ui, seo, illustration, photography, weddings, kunden, leistungen,
      nos clients, devis, case studies, services, projects, my projects, side projects, download cv, github, dribbble,
      behance, prints, servicios, servizi, serviços, diensten, tjänster, usługi, hizmetler, layanan, услуги, послуги,
      制作実績`),
  },
  builder: {
    says: anyOf(`contractor*, construction company, home builder*, house builder*, roofing, landscaping, joinery, property management,
      bauunternehmen, constructora, entreprise de construction`),
    labels: phrases(`projects, completed projects, ongoing projects, residential, commercial, renovations,
      extensions, free estimate, get an estimate, free quote, gallery, floor plans, referenzen, réalisations, proyectos`),
  },
  consultancy: {
    says: anyOf('consultancy, consulting, consultants, advisory services, outsourcing, it services, software house'),
    labels: phrases(`services, our services, case studies, clients, our clients, engagements, solutions, technologies,
      book a call, free consultation, book a consultation, start a conversation`),
  },
  adviser: {
    says: anyOf('attorneys, solicitors, accountants, corporate finance advi*, placement agent'),
    labels: phrases('practices, practice areas, lawyers, attorneys, find a lawyer, mandates, tombstones'),
  },
  supplier: {
    says: anyOf('distributor, importer, wholesale*, product portfolio, product range, brand portfolio, wines'),
    labels: phrases(`products, our products, catalogue, catalog, stockists, dealers, where to buy, produkte, produits,
      productos, prodotti, produtos, продукция`),
  },
  landlord: {
    says: anyOf('reit, apartments, properties, for lease, to let, county council, city council'),
    labels: phrases('properties, leasing, tenants, residents, pay rent, availabilities'),
  },
  event: {
    says: anyOf('conference, expo, trade fair, festival, hackathon'),
    labels: phrases('speakers, agenda, tickets, get tickets, buy tickets, exhibitors, exhibit, venue'),
  },
  directory: {
    says: anyOf(`business directory, startup directory, member directory, startup database, company database,
      company profile, competitors, reviews, exhibitors, our members, association, chamber of commerce, job board`),
    labels: phrases(`add your company, add a company, add company, add your startup, submit a startup, submit startup,
      submit your startup, get listed, add listing, claim this profile, claim profile, claim this company, compare,
      write a review, reviews, upvote, competitors, alternatives, similar companies, rankings, advertise, post a job,
      pricing, sign up, become a member, membership, members, salaries, find jobs, search jobs`),
  },
  product: {
    says: anyOf('our customers, customer stories, trusted by, integrations, free trial, pricing'),
    labels: phrases(`pricing, plans, features, integrations, customers, our customers, customer stories, docs,
      documentation, changelog, free trial, start free trial, start for free, try for free, try it free,
      get started free, book a demo, request a demo, get a demo, request demo, contact sales, talk to sales,
      help center, preise, tarifs, precios`),
  },
};

/** How an agency, a bank or a vendor addresses its readers. A portfolio company's blurb is in the third person. */
export const SPEAKS_TO_CLIENTS = anyOf(`our clients, my clients, for clients, client work, client projects,
  we design, we designed, we craft, i design, i am a, i m a, our work, my work, our projects, recent projects,
  recent work, your project, design agency, design studio, creative agency, digital agency, brand identity,
  website redesign, web design, our customers, your account, your accounts, your balance, your holdings,
  your portfolio, your investments, account number, account ending, total value, total balance, welcome back,
  last login, i built, i designed, i work, my name is, we built, we helped, we deliver, the client, your business,
  your brand, your order, your cart, unsere kunden, ihr konto, nos clients, nos réalisations,
  nuestros clientes, nuestros trabajos, nostri clienti, nostri lavori, nossos clientes, onze klanten, наши клиенты, наши работы`);

/** What a site builder calls a page that nobody has named. */
export const FRONT_PAGE_TITLES = phrases(
  'home, homepage, home page, index, untitled, welcome, startseite, accueil, inicio',
);
