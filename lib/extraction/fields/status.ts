import { anyOf, phrases, wordsOf } from '../../model/vocabulary';

export type Status = 'active' | 'exited';

const EXITED =
  anyOf(`exit, exits, exited, acquired, acq, realised, realized, realisations, realizations, divested, divestments,
  sold, ipo, ipos, ipod, merged, alumni, alumnus, former, past, previous, prior, historic, historical, inactive, closed, defunct,
  failed, dissolved, liquidated, wound down, shut down, written off, rip, redemption, redeemed, went public, nasdaq, nyse, lse,
  euronext, trade sale, verkauft, ehemalig*, realisiert*, veraussert*, fruhere, cede, cedee, cedes, cedees, sortie, sorties,
  ancien*, rachete*, desinvertid*, desinversion*, vendid*, adquirid*, cedut*, disinvestit*, verkocht, voormalig*, eerdere,
  overgenomen, avyttrad*, tidigare, tidligere, solgt, выход*, 退出, 売却, 上場, 회수, 상장`);
const ACTIVE =
  anyOf(`active, current, currently, unrealised, unrealized, in portfolio, present, ongoing, aktiv*, aktuell*, actif,
  actifs, actuel*, en portefeuille, en cours, activa, activas, activo, actual, actuales, en cartera, attiv*, attual*, in portafoglio,
  atual, atuais, ativa, ativas, actief, actieve, huidig*, nuvarande, текущие, 投資中, 在投`);
const UNDECIDED = anyOf('partial*, partly, teilweise, partiel*, all, pre ipo, not');
/** These give a status only where they stand alone: "Public Sector" and "Private Credit" do not. */
const ALONE = {
  exited: phrases('public, listed, publicly traded, m a'),
  active: phrases('private, live, operating, held'),
};
/** Words that may stand beside a status word without making the text something else. */
const FILLER =
  phrases(`investment, investments, portfolio, company, companies, holdings, partnerships, our, select, selected,
  notable, successful, fully, full, status, in, via, the, a, by, to, par, fund, funds, i, ii, iii, iv, v, ventures, positions, beteiligung, beteiligungen,
  participation, participations, participaties, investeringen, investissements, inversiones, innehav, nos, unsere, onze`);
const MAX_WORDS = 12;

/** The status that a badge, tab, heading or labelled value speaks of. "Current and past" speaks of none. */
export function statusOf(text: string): Status | undefined {
  const words = wordsOf(text);
  if (ALONE.exited.has(words)) return 'exited';
  if (ALONE.active.has(words)) return 'active';
  if (words.split(' ').length > MAX_WORDS || UNDECIDED.test(words)) return undefined;
  const exited = EXITED.test(words);
  return exited === ACTIVE.test(words) ? undefined : exited ? 'exited' : 'active';
}

/** Like `statusOf`, for text that nothing marks as a status: "Exited 2021" is one, "Active Wear" is not. */
export function bareStatus(text: string): Status | undefined {
  const status =
    text.length <= 40 && !/(?:portfolio|companies|investments) ?(?:[&+/,]|and|und|et) /i.test(text)
      ? statusOf(text)
      : undefined;
  if (!status) return undefined;
  const words = wordsOf(text);
  const rest = words.split(' ').filter((word) => !FILLER.has(word) && !/^\d+$/.test(word));
  const isStatusWord = (word: string): boolean => EXITED.test(word) || ACTIVE.test(word);
  const wholePhrase = (EXITED.exec(words) ?? ACTIVE.exec(words))?.[0] === words;
  return wholePhrase || ALONE[status].has(words) || rest.every(isStatusWord) ? status : undefined;
}
