import { anyOf, phrases, wordsOf } from '../model/vocabulary';

/** Nouns and particles that may stand beside a control's own words: "Show 12 more companies". */
const FILLER = phrases(`companies, company, investments, portfolio, holdings, startups, results, items, entries, posts,
  projects, exits, page, pages, go, to, the, our, of, remaining, left, unternehmen, beteiligungen, ergebnisse, eintrage,
  seite, zur, de, d, les, la, le, entreprises, societes, participations, resultats, empresas, companias, resultados,
  pagina, aziende, societa, risultati, bedrijven, participaties, resultaten, bolag, sida, selskaper, side`);

const MORE = phrases(`load more, show more, view more, see more, display more, explore more, discover more, more, load,
  show, load all, show all, view all, see all, load next, show next, show full, view full, see full, show full list,
  view full list, mehr, mehr laden, mehr anzeigen, mehr zeigen, weitere, weitere laden, weitere anzeigen, alle anzeigen,
  plus, voir plus, en voir plus, charger plus, afficher plus, voir tout, tout voir, tout afficher, voir toutes, mas,
  ver mas, cargar mas, mostrar mas, ver todas, ver todo, ver todos, carica altro, carica altri, carica altre,
  mostra altro, mostra altri, mostra di piu, vedi tutti, vedi tutte, ver mais, carregar mais, mostrar mais, meer,
  meer laden, laad meer, toon meer, meer tonen, bekijk meer, toon alles, visa fler, visa mer, ladda fler, visa alla,
  vis flere, vis mer, se flere, last flere, indlæs flere, nayta lisaa, lataa lisaa, pokaz wiecej, załaduj wiecej,
  показать еще, загрузить еще, もっと見る, さらに表示, さらに読み込む, 加载更多, 查看更多, 更多, 載入更多, 더보기, 더 보기`);
const NEXT = phrases(`next, weiter, nachste, vor, suivant, suivante, siguiente, successiva, successivo, avanti, proxima,
  proximo, seguinte, volgende, nasta, neste, næste, seuraava, nastepna, далее, следующая, 次へ, 次のページ, 下一页, 다음`);
const PREVIOUS = phrases(`previous, prev, zuruck, vorherige, precedent, precedente, anterior, indietro, vorige,
  foregaende, forrige, edellinen, poprzednia, назад, 前へ, 前のページ, 上一页, 이전`);
const ALL = anyOf(`all, any, everything, alle, alles, tous, tout, toutes, todos, todas, todo, tutti, tutte, tutto, alla,
  kaikki, wszystkie, все, すべて, 全て, 全部, 전체`);
/** What a filter is called while it is off. */
const UNFILTERED = phrases('status, filter, sector, sectors, industry, category, stage, alphabetical, overview');
/** A row of buttons with one of these is the site's menu, a view switch, a sort order or a choice of language. */
const NOT_A_TAB =
  phrases(`home, about, about us, team, our team, people, partners, advisors, news, blog, press, insights,
  events, contact, contact us, careers, jobs, login, log in, sign in, subscribe, uber uns, kontakt, equipe, actualites,
  equipo, noticias, contacto, grid, list, map, table, grid view, list view, newest, oldest, a z, z a, en, english,
  accept, accept all, reject, decline, close, cancel, apply, reset, delete, remove, save, share`);
const FUND = anyOf('fund, funds, fonds, fondo, fundo, fond, ファンド, 基金');

/** A label's words without counts and filler. */
const gist = (label: string): string =>
  wordsOf(label)
    .split(' ')
    .filter((word) => !FILLER.has(word) && !/^\d+$/.test(word))
    .join(' ');

export const saysMore = (label: string): boolean => MORE.has(gist(label));
export const saysNext = (label: string): boolean => NEXT.has(gist(label)) || /^[›>→❯⟩▶►]$/.test(label);
export const saysPrevious = (label: string): boolean => PREVIOUS.has(gist(label)) || /^[‹<←❮⟨◀◄]$/.test(label);
export const saysAll = (label: string): boolean => ALL.test(wordsOf(label)) || UNFILTERED.has(wordsOf(label));
export const saysFund = (label: string): boolean => FUND.test(wordsOf(label));
export const cannotBeTab = (label: string): boolean => NOT_A_TAB.has(wordsOf(label));
