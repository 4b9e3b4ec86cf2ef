import { isVisitParameter } from '../../text/addresses';

/** An address taken apart into which listing it shows and how far along. */
export interface Position {
  /** The path without its page number, file ending and final slash. */
  stem: string;
  /** The part of the path that holds the page number, such as "/page/2/". */
  pathMark: string;
  /** Page numbers and offsets by parameter; that of the path is under "/". */
  numbers: Map<string, number>;
  /** The other parameters. */
  filters: Map<string, string>;
}

const PAGE_PARAMETER =
  /(?:^|[_[-]|current|cur)(?:page|paged|pg|pagina|seite|sida|strona|sayfa)(?:[_-]?(?:no|nr|num|number|index))?\]?$|^(?:p|pn|pno|pagen_\d+|e-page-\w+|offset|start|startrow|limitstart|skip|from)$/i;
const PAGE_SIZE = /per[_-]?pag|size/i;
const PAGE_IN_PATH = /[/_-](?:page|pg|p|pagina|seite|sida|strona)[/_:-]?(\d{1,4})(?:\.\w{3,4}|\/)?$/i;
const BARE_NUMBER_IN_PATH = /(?:[/_-]|index_?)(\d{1,3})(?:\.\w{3,4}|\/)?$/;

/**
 * `isPagerLink` says that the link is known to turn pages, so that a bare number at the path's end is no id.
 * `parameter` is one that this site numbers its pages with, though its name does not say so.
 */
export function positionOf({ pathname, searchParams }: URL, isPagerLink = false, parameter?: string): Position {
  const mark = PAGE_IN_PATH.exec(pathname) ?? (isPagerLink ? BARE_NUMBER_IN_PATH.exec(pathname) : null);
  const stem = pathname.slice(0, mark?.index).replace(/(?:\/(?:index|default))?(?:\.\w{3,4})?\/?$/, '');
  const numbers = new Map<string, number>(mark ? [['/', Number(mark[1])]] : []);
  const filters = new Map<string, string>();
  for (const [name, value] of searchParams) {
    const numbersPages = name === parameter || (PAGE_PARAMETER.test(name) && !PAGE_SIZE.test(name));
    if (numbersPages && /^\d{1,6}$/.test(value)) numbers.set(name, Number(value));
    else if (value !== '' && !isVisitParameter(`${name}=${value}`)) filters.set(name, value);
  }
  return { stem, pathMark: mark?.[0] ?? '', numbers, filters };
}
