import { anyOf, wordsOf } from '../model/vocabulary';

const LOADING = anyOf(`loading, fetching, please wait, one moment, ladt, wird geladen, werden geladen, chargement,
  cargando, caricamento, carregando, laddar, indlæser, laster, ladataan, ładowanie, загрузка, 読み込み中, 加载中, 載入中, 로딩`);
const MAX_LENGTH = 48;

/** What sites call the element that stands in for rows on their way. */
export const LOADING_CLASS = /(?<!lazy-?)(?:loading|loader|spinner|skeleton|shimmer)/i;

/** Whether a line of text says that content is on its way: "Loading companies…". */
export const saysLoading = (line: string): boolean =>
  line.length <= MAX_LENGTH && LOADING.exec(wordsOf(line))?.index === 0;
