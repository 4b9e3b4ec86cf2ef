import { anyOf, phrases } from './words';

export const STAGE =
  /\b(?:pr[eé][- ]?seed|(?:pre[- ]?)?s[eé]ries?[- ](?:[A-H]\d?\+?|seed)(?![\p{L}])|seed(?: extension|\+)?|angel|amor[cç]age|(?:early|late|later|growth|mid)[- ]stage|pre[- ]ipo|(?:(?:management|leveraged|growth) )?buy[- ]?out|[LM]BO|carve[- ]?out|(?:growth|expansion|development) (?:equity|capital)|recapitali[sz]ation|take[- ]private|public[- ]to[- ]private)/iu;
/** These are stages only where they stand alone. */
export const BROAD_STAGE =
  /^(?:growth|venture|early|late|expansion|incubation|incubated|bridge|secondary|start-?up|scale-?up)$/i;
export const FUND_NAME =
  /^(?:[\p{L}\d&.' ]{0,30}\s)?(?:funds?|fonds|fondo|spv)(?:\s(?:[IVX]{1,5}|\d{1,4}|one|two|three|[A-D]))?$/iu;

export const FUND_WORDS = anyOf('fund, funds, fonds, fondo, fundo, fond, ファンド, 基金');

export const EXITED_WORDS =
  anyOf(`exit, exits, exited, acquired, acq, realised, realized, realisations, realizations, divested, divestments,
  sold, ipo, ipos, ipod, merged, alumni, alumnus, former, past, previous, prior, historic, historical, inactive, closed, defunct,
  failed, dissolved, liquidated, wound down, shut down, written off, rip, redemption, redeemed, went public, nasdaq, nyse, lse,
  euronext, trade sale, verkauft, ehemalig*, realisiert*, veraussert*, fruhere, cede, cedee, cedes, cedees, sortie, sorties,
  ancien*, rachete*, desinvertid*, desinversion*, vendid*, adquirid*, cedut*, disinvestit*, verkocht, voormalig*, eerdere,
  overgenomen, avyttrad*, tidigare, tidligere, solgt, выход*, 退出, 売却, 上場, 회수, 상장`);
export const ACTIVE_WORDS =
  anyOf(`active, current, currently, unrealised, unrealized, in portfolio, present, ongoing, aktiv*, aktuell*, actif,
  actifs, actuel*, en portefeuille, en cours, activa, activas, activo, actual, actuales, en cartera, attiv*, attual*, in portafoglio,
  atual, atuais, ativa, ativas, actief, actieve, huidig*, nuvarande, текущие, 投資中, 在投`);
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
