import { anyOf, phrases } from './words';

/** Nouns and particles that may stand beside a control's own words: "Show 12 more companies". */
export const CONTROL_FILLER =
  phrases(`companies, company, investments, portfolio, holdings, startups, results, items, entries, posts,
  projects, exits, page, pages, go, to, the, our, of, remaining, left, unternehmen, beteiligungen, ergebnisse, eintrage,
  seite, zur, de, d, les, la, le, entreprises, societes, participations, resultats, empresas, companias, resultados,
  pagina, aziende, societa, risultati, bedrijven, participaties, resultaten, bolag, sida, selskaper, side`);

export const MORE_WORDS =
  phrases(`load more, show more, view more, see more, display more, explore more, discover more, more, load,
  show, load all, show all, view all, see all, load next, show next, show full, view full, see full, show full list,
  view full list, mehr, mehr laden, mehr anzeigen, mehr zeigen, weitere, weitere laden, weitere anzeigen, alle anzeigen,
  plus, voir plus, en voir plus, charger plus, afficher plus, voir tout, tout voir, tout afficher, voir toutes, mas,
  ver mas, cargar mas, mostrar mas, ver todas, ver todo, ver todos, carica altro, carica altri, carica altre,
  mostra altro, mostra altri, mostra di piu, vedi tutti, vedi tutte, ver mais, carregar mais, mostrar mais, meer,
  meer laden, laad meer, toon meer, meer tonen, bekijk meer, toon alles, visa fler, visa mer, ladda fler, visa alla,
  vis flere, vis mer, se flere, last flere, indlæs flere, nayta lisaa, lataa lisaa, pokaz wiecej, załaduj wiecej,
  показать еще, загрузить еще, もっと見る, さらに表示, さらに読み込む, 加载更多, 查看更多, 更多, 載入更多, 더보기, 더 보기`);
/** A control must say only this. A link may say more, where its address bears it out. */
export const NEXT_WORDS = anyOf(`next, weiter, nachste*, vor, suivant*, siguiente*, successiv*, avanti, proxim*,
  seguinte, volgende, nasta, neste, næste, seuraava, następn*, dalej, další, következő, sonraki, ileri, urmatoare*,
  selanjutnya, berikutnya, tiếp, επόμεν*, далее, след*, дальше, вперед, далі, наступна, הבא, التالي, التالية, بعدی,
  ถัดไป, 次へ, 次の, 下一页, 下一頁, 下页, 后页, 다음`);
export const PREVIOUS_WORDS =
  phrases(`previous, prev, zuruck, vorherige, precedent, precedente, anterior, indietro, vorige,
  foregaende, forrige, edellinen, poprzednia, назад, 前へ, 前のページ, 上一页, 이전`);
export const ALL_WORDS =
  anyOf(`all, any, everything, alle, alles, tous, tout, toutes, todos, todas, todo, tutti, tutte, tutto, alla,
  kaikki, wszystkie, все, すべて, 全て, 全部, 전체`);
/** What a filter is called while it is off. */
export const UNFILTERED = phrases('status, filter, sector, sectors, industry, category, stage, alphabetical, overview');
/** A row of buttons with one of these is the site's menu, a view switch, a sort order or a choice of language. */
export const NOT_A_TAB =
  phrases(`home, about, about us, team, our team, people, partners, advisors, news, blog, press, insights,
  events, contact, contact us, careers, jobs, login, log in, sign in, subscribe, uber uns, kontakt, equipe, actualites,
  equipo, noticias, contacto, grid, list, map, table, grid view, list view, newest, oldest, a z, z a, en, english,
  accept, accept all, reject, decline, close, cancel, apply, reset, delete, remove, save, share`);

export const OLDER = anyOf('continue, continued, older, ältere, anciens, antiguas, oudere, äldre');
export const NOT_ONWARD = anyOf(
  'last, end, first, prev, previous, letzte, derniere, ultima, laatste, последняя, конец, 最後, 末页, 尾页',
);

export const LOADING =
  anyOf(`loading, fetching, please wait, one moment, ladt, wird geladen, werden geladen, chargement,
  cargando, caricamento, carregando, laddar, indlæser, laster, ladataan, ładowanie, загрузка, 読み込み中, 加载中, 載入中, 로딩`);

/** What sites call the element that stands in for rows on their way. */
export const LOADING_CLASS = /(?<!lazy-?)(?:loading|loader|spinner|skeleton|shimmer)/i;

export const COUNT_OF = '(?:of|out of|von|sur|de|di|su|van|av|af|из|/)';
export const COUNT_SHOWING = '(?:showing|displaying|viewing|viewed|show|zeige|affichage(?: de)?|mostrando|toont|visar)';
export const COUNT_RESULTS =
  '(?:results?|matches|items|entries|ergebnisse|treffer|resultats?|resultados|risultati|resultaten|traffar)';
export const COUNT_COMPANIES =
  '(?:(?:portfolio )?(?:companies|investments|startups|holdings)|unternehmen|beteiligungen|entreprises|societes|participations|empresas|aziende|bedrijven|bolag)';
