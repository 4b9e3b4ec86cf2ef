import { isFilled } from '../../discovery/controls/accordions';
import type { Choice } from '../../discovery/controls/choices';
import { isFolded, keyOfChoice, type ListFilter } from '../../discovery/controls/list-filters';
import { isLinked, signOfFilter, signsOfUnknown } from '../../discovery/controls/signs';
import type { Field } from '../../model/fields';
import { shareOf } from '../../text/grouping';
import { type Scan, scanPage } from '../scan';
import { Chooser, includesAll, type Names, namesIn, type Opened } from './chooser';
import { LiveFilter, type Setting } from './live-filter';
import { PRESS_TIMEOUT_MS, type Revealer } from './revealer';
import { filtersOf, type OpenChoice, readView, type View } from './view';

/** For a choice that can only add a fact, before anything is known of the site's speed. */
const LABEL_TIMEOUT_MS = 3000;
const MAX_NESTED_FILTERS = 6;
const MAX_LABELLING_CHOICES = 25;
/** The fields that a filter is walked for, and the share of cards that must lack each. */
const LACKING: [Field, number][] = [
  ['status', 0],
  ['fund', 0.5],
  ['industry', 0.5],
];

const partsOf = ({ choices }: ListFilter): Choice[] => choices.filter(({ kind }) => kind !== 'all');
const hasAll = ({ choices, type }: ListFilter): boolean =>
  type === 'checkbox' || choices.some(({ kind }) => kind === 'all');

/** How the walk has a view read to its end, and where the views go. */
export interface Reader {
  /** Reveals the rest of a view's list. `addsCompanies` is false where another view has shown them all. */
  revealRest(view: View, addsCompanies: boolean): Promise<Scan>;
  show(view: View): Promise<void>;
}

/**
 * Reads a list through its filters. A filter that is set goes to "All" or, without one, through each choice. Then
 * the choices that give a status, fund or sector which the cards lack are opened. Each filter is put back.
 */
export class FilterWalk {
  readonly views: View[] = [];
  readonly #first: Scan;
  readonly #revealer: Revealer;
  readonly #reader: Reader;
  readonly #chooser: Chooser;
  readonly #given = new Set<string>();

  constructor(first: Scan, revealer: Revealer, reader: Reader) {
    this.#first = first;
    this.#revealer = revealer;
    this.#reader = reader;
    this.#chooser = new Chooser(revealer, () => this.#scan());
  }

  /** It recurses into each filter that is set. `walked` has the keys of the choices of each filter that it is already in. */
  async run(scan = this.#first, open: OpenChoice[] = [], walked: Names[] = []): Promise<void> {
    const isNew = (filter: ListFilter): boolean =>
      !walked.some((keys) => partsOf(filter).some((part) => keys.has(keyOfChoice(part))));
    // A filter whose companies are all in the markup only adds labels, so once is enough.
    const isWorthIt = (filter: ListFilter): boolean => !filter.isInMarkup || open.length === 0 || hasAll(filter);
    const set = filtersOf(scan).filter(
      (filter) => filter.isSet && !isLinked(filter) && isNew(filter) && isWorthIt(filter),
    );
    const filter = set.find(hasAll) ?? set[0];
    if (!filter || walked.length >= MAX_NESTED_FILTERS) {
      for (const left of set) this.#revealer.note(signOfFilter(left));
      const whole = await this.#readWhole({ scan, open }, true);
      return this.#revealer.withoutSigns(() => this.#addLabels(whole, open));
    }
    const live = new LiveFilter(scan, filter, this.#revealer);
    await live.unfold(() => this.#scan());
    const inner = [...walked, new Set([...partsOf(filter), ...partsOf(live.filter)].map(keyOfChoice))];
    const within = (opened: Opened): Promise<void> => this.run(opened.scan, [...open, ...opened.open], inner);
    const { all } = live;
    if (isFolded(live.filter)) {
      this.#revealer.note(signOfFilter(filter));
      return within({ scan, open: [] });
    }
    const hasInnerFilter = set.some((other) => other !== filter && !other.isInMarkup);
    await (all ? this.#openAll(live, all, scan, within) : this.#openEach(live, scan, within, hasInnerFilter));
    for (const sign of all ? [] : signsOfUnknown(live.filter)) this.#revealer.note(sign);
    await this.#chooser.restore(live, scan);
  }

  /** Reads the list under "All". If that changes nothing, another choice shows whether the filter works at all. */
  async #openAll(live: LiveFilter, all: Setting, home: Scan, within: (opened: Opened) => Promise<void>): Promise<void> {
    const others = partsOf(live.filter).filter(({ selected }) => !selected);
    let opened = await this.#chooser.open(live, all);
    if (opened && namesIn(opened.scan).size === 0) {
      // Some lists are empty until a box is ticked.
      return this.#openEach(live, home, within, false, partsOf(live.filter));
    }
    if (!opened && others[0] && (await this.#chooser.open(live, others[0])))
      opened = await this.#chooser.open(live, all);
    if (!opened && !live.filter.isInMarkup && !this.#revealer.isOver) this.#revealer.note(signOfFilter(live.filter));
    await within(opened ?? { scan: home, open: [] });
  }

  /** Reads the choice that is open, then each of the others. */
  async #openEach(
    live: LiveFilter,
    home: Scan,
    within: (opened: Opened) => Promise<void>,
    hasInnerFilter: boolean,
    only?: Choice[],
  ): Promise<void> {
    const { choices, type, isInMarkup } = live.filter;
    const [marked, ...alsoMarked] = choices.filter(({ selected }) => selected);
    const start = this.views.length;
    if (!only) await within({ scan: home, open: [] });
    let homeViews = marked && alsoMarked.length === 0 ? this.views.slice(start) : [];
    // Where none is marked, the first is probably open, so it comes last. A status is worth more than a heading.
    const closed = choices.filter(({ selected, panel }) => !selected && !(type === 'sections' && isFilled(panel)));
    const order =
      marked || type === 'sections'
        ? closed.toSorted((a, b) => Number(b.kind === 'status') - Number(a.kind === 'status'))
        : [...closed.slice(1), ...closed.slice(0, 1)];
    const unanswered = await this.#chooser.visit(live, only ?? order, PRESS_TIMEOUT_MS, async (opened) => {
      const names = namesIn(opened.scan);
      if (names.size === 0 && hasInnerFilter) this.#revealer.note(signOfFilter(live.filter));
      if (names.size === 0) return;
      // The choice that was open labels its view only now that the filter is seen to work, and only if it lacked these.
      for (const view of homeViews.filter(({ scan }) => !includesAll(namesIn(scan), names))) {
        await this.#keep(
          { scan: view.scan, open: [{ key: keyOfChoice(marked as Choice) }, ...(view.open ?? [])] },
          view,
        );
      }
      homeViews = [];
      await within(opened);
    });
    if (!isInMarkup && !this.#revealer.isOver)
      for (const { label } of unanswered.slice(0, 1)) this.#revealer.note({ kind: 'no-answer', label });
  }

  /** Opens the choices that tell what the cards of a whole list do not. */
  async #addLabels(whole: Scan, open: OpenChoice[]): Promise<void> {
    const { findings } = readView({ scan: whole, open });
    const fields = LACKING.filter(([field, share]) => shareOf(findings, ({ values }) => !values[field]) > share).map(
      ([field]) => field,
    );
    const useful = (filter: ListFilter): Choice[] =>
      fields.flatMap((field) =>
        partsOf(filter).filter(({ kind, url }) => kind === field && (!url || filter.type !== 'buttons')),
      );
    const isUseful = (filter: ListFilter): boolean =>
      !filter.isSet &&
      filter.type !== 'sections' &&
      !isLinked(filter) &&
      (useful(filter).length > 0 || (isFolded(filter) && fields.some((field) => field === filter.field)));
    const rank = (filter: ListFilter): number => Number((useful(filter)[0]?.kind ?? filter.field) === 'status');
    const keyOf = ({ choices }: ListFilter): string => choices.map(keyOfChoice).join();
    const filters = filtersOf(whole).filter(isUseful);
    for (const key of filters.sort((a, b) => rank(b) - rank(a)).map(keyOf)) {
      if (!this.#revealer.hasSpareTime) return;
      // The page may have drawn its filters anew.
      const scan = await this.#scan();
      const filter = filtersOf(scan).find((each) => keyOf(each) === key);
      if (!filter) continue;
      const live = new LiveFilter(scan, filter, this.#revealer);
      await live.unfold(() => this.#scan());
      const choices = useful(live.filter);
      const canGoBack = live.all !== undefined || filter.type === 'buttons';
      if (!canGoBack || choices.length > MAX_LABELLING_CHOICES) continue;
      await this.#chooser.visit(
        live,
        choices,
        this.#revealer.timeout ?? LABEL_TIMEOUT_MS,
        async (opened) => {
          if (namesIn(opened.scan).size > 0)
            await this.#readWhole({ scan: opened.scan, open: [...open, ...opened.open] }, false);
        },
        () => this.#revealer.hasSpareTime,
      );
      await this.#chooser.restore(live, whole);
    }
  }

  /** A choice with one or two companies shows no list by itself, but has the cards of the first view's list. */
  #scan(): Promise<Scan> {
    const { request, reading } = this.#first;
    return scanPage(reading.url, { ...request, expect: 'listing', like: reading.listKeys });
  }

  async #readWhole(opened: View, addsCompanies: boolean): Promise<Scan> {
    const view = { ...opened, givenBefore: new Set(this.#given) };
    await this.#reader.show(view);
    const scan = await this.#reader.revealRest(view, addsCompanies);
    await this.#keep({ ...view, scan });
    return scan;
  }

  async #keep(whole: View, replaced?: View): Promise<void> {
    const view = { givenBefore: replaced?.givenBefore, ...whole };
    if (replaced) this.views[this.views.indexOf(replaced)] = view;
    else this.views.push(view);
    for (const value of readView(view).given) this.#given.add(value);
    await this.#reader.show(view);
  }
}
