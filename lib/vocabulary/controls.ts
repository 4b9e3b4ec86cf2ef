import { anyOf, phrases } from './words';

/** Nouns and particles that may stand beside a control's own words: "Show 12 more companies". */
export const CONTROL_FILLER =
  phrases(`companies, company, investments, portfolio, holdings, startups, results, items, entries, posts,
  projects, partnerships, founders, list, me, en, di, page, pages, go, to, the, our, of, remaining, left, unternehmen, beteiligungen, ergebnisse, eintrage,
  seite, zur, de, d, les, la, le, entreprises, societes, participations, resultats, empresas, companias, resultados,
  pagina, aziende, societa, risultati, bedrijven, participaties, resultaten, bolag, sida, selskaper, side`);

/** "Load more" is one of these, with any of `SHOW_WORDS`, in any order. */
export const MORE_WORDS =
  anyOf(`more, load, show, expand, additional, further, mehr, weitere*, plus, davantage, mas, altro, altri, altre, piu, mais, meer, fler, flere, mer,
  mere, lisaa, wiecej, vice, viac, daha, fazla, tobb, mai multe, περισσοτερα, еще, больше, більше, ще, עוד, المزيد, lainnya,
  lebih banyak, them, เพิ่มเติม, もっと, さらに, 更多, 더`);
/** These ask for more only beside one of `SHOW_WORDS`: "Show all", "View the rest". */
export const REST_WORDS = anyOf('full, entire, whole, complete, rest, next, older, other, dalsi, dalsie');
export const SHOW_WORDS =
  anyOf(`view, see, display, explore, discover, reveal, laden, anzeigen, zeigen, ansehen, voir, charger, afficher, ver,
  cargar, mostrar, carica, mostra, vedi, carregar, laad, toon, tonen, bekijk, bekijken, visa, ladda, vis, se, last, indlæs, nayta, lataa,
  pokaz, załaduj, zobacz, nacist, nacitat, zobrazit, goster, yukle, betoltese, vezi, δειτε, показать, загрузить, показати, טען, הצג,
  عرض, تحميل, muat, lihat, xem, ดู, 見る, 表示, 読み込む, 加载, 查看, 載入, 보기`);
/** A button with one of these may lengthen a list. That is too little to press it. */
export const ONWARD_WORDS = anyOf('keep, continue, explor*, brows*, discover, unfold, everyone, rest, others');
/** What "Show more" turns into once all is shown. */
export const LESS_WORDS = anyOf('less, fewer, collapse, weniger, moins, menos, meno, minder, mindre, farre, færre');
/** What a tab calls a selection from the list. */
export const SELECTION_WORDS = phrases('featured, highlights, spotlight, selected, selection, auswahl, destacados');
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
/** What may stand around a filter's value: "Show exits", "Active only", "Filter by sector". */
export const CHOICE_FILLER =
  anyOf(`show, view, see, display, include, including, only, also, our, the, by, filter, select, choose, please, a, an,
  anzeigen, zeigen, einblenden, nur, auch, nach, filtern, wahlen, unsere, voir, afficher, inclure, uniquement, seulement, les, nos,
  par, filtrer, ver, mostrar, incluir, solo, los, las, por, filtrar, mostra, vedi, gli, le, i, toon, tonen, bekijk, alleen,
  visa, vis, endast, kun, nayta, pokaz, показать, を表示, 表示, のみ, 显示, 보기`);
export const HIDE_WORDS = anyOf('hide, exclude, without, ausblenden, ohne, masquer, ocultar, nascondi, verberg*');
/** What a tab calls the list, or a part of it that has no field. */
export const LIST_WORDS =
  phrases(`companies, portfolio, portfolio companies, investments, holdings, startups, featured, highlights, other, others,
  spotlight, full list, legacy, legacy portfolio, legacy investments, track record,
  direct, direct investments, co investments, unternehmen, beteiligungen, entreprises, societes, participations, portefeuille,
  empresas, companias, cartera, portafolio, aziende, societa, partecipazioni, bedrijven, participaties, bolag, innehav, selskaper,
  компании, 投資先, 포트폴리오`);
/** What a filter is called while it is off, besides the name of its field. */
export const UNFILTERED = phrases('filter, filters, alphabetical, overview, none, no filter, a z');
/** What stands before "Fund", besides a stage, a sector, a place and the firm's name. */
export const FUND_KINDS = phrases(
  'opportunity, opportunities, flagship, core, select, continuation, main, equity, capital',
);
/** Parameters and folders of an address that narrow a list, besides the names of fields. */
export const FILTER_KEYS = anyOf(
  'filter*, letter, initial, alpha, char, buchstabe, lettre, letra, cat, q, s, search, keyword*',
);
export const SEARCH_WORDS = anyOf(
  'search*, filter*, find, such*, recherch*, busca*, cerca*, zoek*, sok*, поиск, 検索, 搜索, 검색',
);
/**
 * Buttons that do something other than show companies. Nothing is pressed for being absent from this table. It only
 * keeps a button that was left alone from counting as a part of the list that is missing.
 */
export const ACTIONS =
  anyOf(`delete, remove, clear, reset, log out, logout, sign out, sign up, subscribe, unsubscribe, follow, download, export, print,
  share, save, send, submit, apply, add, edit, sort, contact, withdraw, join, register, request, newsletter, updates, account,
  loschen, abmelden, abonnieren, aktivieren, supprimer,
  deconnexion, deconnecter, abonner, eliminar, borrar, cerrar sesion, suscrib*, elimina, esci, iscriviti, excluir, sair,
  verwijder*, uitloggen, aanmelden, radera, logga ut, prenumerera, usun, wyloguj, удалить, выйти, 削除, ログアウト, 删除, 삭제`);
/** What else a lone button under a list commonly says. These words do not rule out a tab or an option, such as "US". */
export const PAGE_BUTTON_WORDS = anyOf(
  'us, touch, pitch, top, close, accept, cookie*, chat, call, talk, help, menu, oben, haut, arriba, boven',
);
/** A form in several steps also has "Next" and numbers. */
export const STEP_WORDS = anyOf(
  'step, steps, stepper, wizard, survey, quiz, onboarding, rating, schritt, etape, paso, passo, stap, steg',
);
export const DETAILS_WORDS =
  phrases(`details, detail, more, more details, more info, more information, info, read more, learn more, find out more, profile,
  quick, about, open, open details, expand, expand details, mehr, mehr erfahren, mehr infos, weiterlesen, profil, plus, en savoir plus,
  plus d infos, fiche, la fiche, detalles, detalle, mas, saber mas, leer mas, mas informacion, dettagli, scopri di piu, di piu, detalhes, mais,
  saiba mais, meer, lees meer, meer info, detaljer, las mer, les mer, læs mere, lue lisaa, szczegoły, wiecej, подробнее, 詳細, 詳細を見る, 详情, 자세히`);
export const CLOSE_WORDS = phrases(
  'close, close dialog, close modal, x, schließen, schliessen, fermer, cerrar, chiudi, fechar, sluiten, stang, lukk, luk, sulje, zamknij, закрыть, 閉じる, 关闭, 닫기',
);
/** A row of buttons with one of these is the site's menu, a view switch, a sort order or a choice of language. */
export const NOT_A_TAB =
  phrases(`home, about, about us, team, our team, people, partners, advisors, news, blog, press, insights,
  events, contact, contact us, careers, jobs, login, log in, sign in, subscribe, uber uns, kontakt, equipe, actualites,
  equipo, noticias, contacto, grid, list, map, table, grid view, list view, newest, oldest, a z, z a, en, english,
  de, deutsch, fr, francais, es, nl, founders, stories, case studies, testimonials, approach, logos, names, tiles, cards, gallery,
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
