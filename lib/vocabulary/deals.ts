import { anyOf, phrases } from './words';

export const STAGE =
  /\b(?:pr[eé][- ]?seed|(?:pre[- ]?)?s[eé]ries?[- ](?:[A-J]\d?\+?|seed)(?![\p{L}])|seed(?: extension|\+)?(?!\p{L})|angel(?!\p{L})|amor[cç]age|(?:early|late|later|growth|mid)[- ]stage|pre[- ]ipo|(?:(?:management|leveraged|growth) )?buy[- ]?out|[LMO]BO|MBI|carve[- ]?out|(?:growth|expansion|development) (?:equity|capital)|recapitali[sz]ation|take[- ]private|public[- ]to[- ]private)/iu;
/** These are stages only where they stand alone. */
export const BROAD_STAGES =
  phrases(`天使轮, 种子轮, a轮, b轮, c轮, シード, アーリー, growth, venture, venture capital, early, late, early growth, late growth, early venture, late venture, expansion,
  incubation, incubated, inception, bridge, secondary, secondary buyout, startup, start up, scaleup, scale up, pipe, privatization,
  privatisation, spin off, spin out, buy and build, turnaround, succession, wachstum, wachstumsfinanzierung, nachfolge, groeikapitaal, capital developpement, croissance, transmission`);
/** What may stand beside a stage's name. The first entry is nothing at all. */
export const STAGE_FILLER = phrases(', stage, round, funding, investment, financing, plus, extension, 1, 2');
export const FUND_NAME =
  /^(?:[\p{L}\d&.' ]{0,30}\s)?(?:funds?|fonds|fondo|spv)(?:\s(?:[IVX]{1,5}|\d{1,4}|one|two|three|[A-D]))?$/iu;

export const STAKE_WORDS = anyOf(
  'major*, minor*, mayoritari*, control*, mehrheit*, minderheit*, maggioranza, meerderheid*, minderheid*',
);

/** What an investor is to a company. */
export const ROLE_WORDS = phrases('led, lead, investor, board, chairman, observer, advisor, adviser, participated');
export const ROLE_FILLER = phrases('and, of, the, co, member, seat, director, sole, first');
/** With a year, these name a class of an accelerator or a year's deals. */
export const BATCH_WORDS = phrases(
  'batch, cohort, class, of, vintage, investments, invested, in, since, winter, spring, summer, fall, autumn',
);
/** A share's symbol follows these: "NYSE: ACME". */
export const EXCHANGES =
  anyOf(`nasdaq, nyse, lse, lon, aim, tsx, asx, hkex, hkg, hkse, nse, bse, sto, ams, epa, etr, fra, fwb,
  xetra, six, swx, tse, tyo, sgx, sse, szse, krx, kosdaq, otc, euronext, dax, mdax, ticker`);

/** A name and what it did: "Acme raises…". "Acquires and grows brands" describes a company. */
export const HEADLINE =
  /^(?:\S+ ){1,3}(?:raises|announces|acquires(?! and)|appoints|unveils|(?:secures|closes|lands) [$€£])|why we invested|our investment in/i;
export const LISTING_WORDS = anyOf('ipo*, public*, nasdaq, nyse');

export const FUND_WORDS = anyOf('fund, funds, fonds, fondo, fundo, fond, ファンド, 基金');

export const EXITED_WORDS =
  anyOf(`exit, exits, exited, acquired, aquired, acq, spac, realised, realized, realisations, realizations, divested, divestments,
  sold, ipo, ipos, ipod, merged, alumni, alumnus, former, past, previous, prior, historic, historical, inactive, closed, defunct,
  failed, bankrupt, dissolved, liquidated, wound down, shut down, written off, rip, redemption, redeemed, went public, nasdaq, nyse, lse,
  euronext, trade sale, verkauft, ehemalig*, realisiert*, veraussert*, veräußert*, desinvestid*, zakonczon*, exit済, fruher*, exitad*, byvale, イグジット, 卒業, cede, cedee, cedes, cedees, sortie, sorties,
  ancien*, rachete*, desinvertid*, desinversion*, vendid*, adquirid*, cedut*, disinvestit*, verkocht, voormalig*, eerdere,
  overgenomen, avyttrad*, tidigare, tidligere, solgt, выход*, 退出, 売却, 上場, 회수, 상장`);
export const ACTIVE_WORDS =
  anyOf(`active, current, currently, unrealised, unrealized, in portfolio, present, ongoing, aktiv*, aktuell*, actif,
  actifs, actuel*, en portefeuille, en cours, activa, activas, activo, actual, actuales, en cartera, attiv*, attual*, in portafoglio,
  atual, atuais, ativa, ativas, actief, actieve, huidig*, nuvarande, obecn*, nykyiset, nuværende, nåværende, 現在, 保有, 현재, текущие, 投資中, 在投`);
export const MIXED_STATUS = anyOf('partial*, partly, teilweise, partiel*, all, pre ipo, not');
/** These give a status only where they stand alone: "Public Sector" and "Private Credit" do not. */
export const STATUS_ALONE = {
  exited: phrases('public, listed, publicly traded, m a'),
  active: phrases('private, live, operating, held'),
};
/** Words that may stand beside a status word without making the text something else. */
export const STATUS_FILLER =
  phrases(`investment, investments, portfolio, company, companies, holdings, partnerships, our, select, selected,
  notable, successful, fully, full, status, in, via, the, a, by, to, par, fund, funds, i, ii, iii, iv, v, ventures, positions, beteiligung, beteiligungen,
  participation, participations, participaties, investeringen, investissements, inversiones, innehav, nos, unsere, onze`);
