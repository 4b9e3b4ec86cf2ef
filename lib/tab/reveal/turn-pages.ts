import { dotNumber, isDisabled, isSelected, type PagingRole, pagingRole } from '../../discovery/controls/control';
import { LIMITS } from '../../model/limits';
import { until } from '../wait';
import type { OpenList } from './open-list';
import { PRESS_TIMEOUT_MS } from './revealer';

/** Buttons that are disabled during a load come back within this time. */
const RETURN_MS = 500;

type Direction = 'next' | 'previous';

/** A pager whose buttons are no links. */
class Pager {
  /** Unknown where the pager shows no numbers. */
  page: number | undefined;
  readonly isOfDots: boolean;
  readonly #bar: () => Element[];

  constructor(bar: () => Element[]) {
    this.#bar = bar;
    const numbers = bar().filter((element) => typeof pagingRole(element) === 'number');
    const marked = numbers.find(isSelected) ?? numbers.find(isDisabled) ?? numbers[0];
    this.isOfDots = numbers.some(dotNumber);
    this.page = marked && (pagingRole(marked) as number);
  }

  get isThere(): boolean {
    return this.#bar().some((element) => pagingRole(element) !== undefined);
  }

  button(role: PagingRole | undefined): Element | undefined {
    return role === undefined
      ? undefined
      : this.#bar().find((element) => pagingRole(element) === role && !isDisabled(element));
  }

  /** The neighbouring page's own number is surer than an arrow, which may skip ten pages or wrap around. */
  towards(direction: Direction): Element | undefined {
    const page = this.page && this.page + (direction === 'next' ? 1 : -1);
    return page === 0 ? undefined : (this.button(page) ?? this.button(direction));
  }

  turned(direction: Direction): void {
    if (this.page) this.page += direction === 'next' ? 1 : -1;
  }
}

/** Turns pages until one brings no new row. */
async function readPages(
  list: OpenList,
  pager: Pager,
  direction: Direction,
  onPage?: () => Promise<void>,
): Promise<void> {
  const { revealer, rows } = list;
  const fullest = rows.present;
  let turns = 0;
  while (await list.awaitControl(() => pager.towards(direction) !== undefined, turns > 0 ? RETURN_MS : 0)) {
    const { seen } = rows;
    const hasTurned = list.watchForOtherRows();
    if (!(await revealer.press(() => pager.towards(direction), 'paging'))) break;
    if (!(await revealer.awaitLoad(hasTurned, revealer.timeout ?? PRESS_TIMEOUT_MS))) {
      // Some pagers leave "Next" enabled on the last page, which is then shorter or has the last number.
      const isAtEnd =
        direction === 'previous' ||
        // Dots may only slide rows that have all been read.
        (pager.isOfDots && !revealer.hasAskedSite) ||
        (pager.page ? pager.page > 1 && !pager.button(pager.page + 1) : turns > 0 && rows.present < fullest);
      if (!isAtEnd && !revealer.isOver) revealer.note({ kind: 'no-answer' });
      // A stop may come between a press and its answer.
      if (revealer.isOver) await until(hasTurned, revealer.timeout ?? PRESS_TIMEOUT_MS);
      break;
    }
    turns++;
    pager.turned(direction);
    await list.awaitLastRows();
    if (rows.seen === seen) break;
    await onPage?.();
  }
}

/**
 * Reads every page of a script-only pager, and turns back to the page that the user had open. False if the pager is
 * no longer where it was.
 */
export async function turnPages(list: OpenList, control: Element, onPage?: () => Promise<void>): Promise<boolean> {
  const { revealer, rows } = list;
  const pager = new Pager(list.barOf(control));
  // Arrows under a row that runs out of the window only slide it.
  const runsSideways = rows.holders.some(
    ({ lastElementChild: last }) => last && last.getBoundingClientRect().left >= innerWidth,
  );
  if ((pager.page === undefined || pager.isOfDots) && runsSideways) return true;
  const home = { page: pager.page, showing: rows.showing };

  async function turnHome(direction: Direction): Promise<void> {
    for (let turns = 0; rows.showing !== home.showing && turns < LIMITS.revealLoads; turns++) {
      const hasTurned = list.watchForOtherRows();
      const button = (): Element | undefined => pager.button(home.page) ?? pager.towards(direction);
      await until(() => button() !== undefined, RETURN_MS);
      const leadsHome = pager.button(home.page) !== undefined;
      if (!(await revealer.press(button, 'paging')) || !(await until(hasTurned, PRESS_TIMEOUT_MS))) return;
      pager.turned(direction);
      await list.comeToRest();
      if (leadsHome) break;
    }
    pager.page = home.page;
  }

  const startsLater = pager.towards('previous') !== undefined;
  await readPages(list, pager, 'next', onPage);
  await turnHome('previous');
  if (startsLater) {
    await readPages(list, pager, 'previous', onPage);
    await turnHome('next');
  }
  return pager.isThere;
}
