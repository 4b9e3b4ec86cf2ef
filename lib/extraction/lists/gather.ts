import { overlaps } from '../columns/card';
import { isSpelled } from '../columns/finding';
import { mapInSteps, type Steps } from '../steps';
import type { Chosen } from './choose';
import { CompanySet } from './join';
import { cardsOf, type List } from './list';
import type { Row } from './rows';

/** Two lists that have this share of their rows in common show the same companies. */
export const SAME_SET = 0.4;
/** With this share in common, one list is only a second view of the other. */
const WHOLE_SET = 0.8;

/** Builds the page's portfolio from its lists, best first. */
export class Portfolio {
  /** The lists that gave or confirmed companies. */
  readonly used = new Set<List>();
  readonly notes: string[] = [];
  readonly companies = new CompanySet();

  constructor(private readonly rowsOf: (chosen: Chosen) => Steps<Row[]>) {}

  get size(): number {
    return this.companies.rows.length;
  }

  /** How many of a list's sampled names are here already, from 0 to 1. It spares reading a list that is of no use. */
  shareKnown(list: List): number {
    const names = list.sample().names.rows.filter((name) => name !== undefined);
    return names.filter((name) => this.companies.hasName(name.key)).length / Math.max(names.length, 1);
  }

  /** Takes every row of a list. */
  *take(list: List, rows: Row[]): Steps {
    yield* mapInSteps(rows, (row) => this.companies.add(row, this.companies.find(row), true));
    if (rows.length > 0) this.used.add(list);
  }

  /** Takes a list that stands as a portfolio, or what a second view of the same companies adds to them. */
  *offer(chosen: Chosen, mayAdd: (row: Row) => boolean): Steps {
    const { list } = chosen.scored;
    const standsAlone = chosen.odds >= 0;
    if (!standsAlone && this.shareKnown(list) < 0.15 && list.size < this.size * 3) return;
    const rows = (yield* this.rowsOf(chosen)).filter(
      ({ card }) => !card || ![...this.used].some((other) => overlaps(cardsOf(other), card)),
    );
    const matches = this.companies.match(rows, standsAlone ? SAME_SET : 0);
    const shared = new Set(matches.values()).size;
    const isSameSet = shared > 0 && shared >= Math.min(rows.length, this.size) * SAME_SET;
    if (!standsAlone && !isSameSet) return;
    // In a second view, a row that matches none is more often another spelling than another company.
    const isMirror =
      shared >= rows.length * WHOLE_SET &&
      rows.length <= this.size &&
      this.used.size === 1 &&
      shared >= this.size * WHOLE_SET;
    const isNewCompany = (row: Row): boolean => {
      const { website, detailUrl, description } = row.finding.values;
      const isPrinted = row.name.from === 'text' && (list.candidate || description);
      return !isMirror && isSpelled(row.name) && Boolean(website ?? detailUrl ?? isPrinted) && mayAdd(row);
    };
    const before = this.size;
    yield* mapInSteps(rows, (row) =>
      this.companies.add(row, matches.get(row) ?? this.companies.find(row), !isSameSet || isNewCompany(row)),
    );
    if (this.size > before || shared >= rows.length / 2) this.used.add(list);
    if (rows.length < list.size)
      this.notes.push(`Dropped ${list.size - rows.length} of a list's ${list.size} cards: they name no company.`);
  }
}
