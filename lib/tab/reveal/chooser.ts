import { isFilled } from '../../discovery/controls/accordions';
import type { Choice } from '../../discovery/controls/choices';
import { keyOfChoice } from '../../discovery/controls/list-filters';
import { nameKeyOf } from '../../text/names';
import { liveElements, shownCards, shownFindings } from '../cards';
import type { Scan } from '../scan';
import { pause, until } from '../wait';
import { type LiveFilter, NONE, type Setting } from './live-filter';
import { PRESS_TIMEOUT_MS, type Revealer } from './revealer';
import { filtersOf, type OpenChoice } from './view';

/** Cards that fade out are gone within this time. */
const TRANSITION_MS = 350;

export type Names = ReadonlySet<string>;

export const namesIn = (scan: Scan): Names => new Set([...shownFindings(scan).keys()].map(nameKeyOf));
export const includesAll = (outer: Names, inner: Names): boolean => [...inner].every((name) => outer.has(name));
const areSame = (one: Names, other: Names): boolean => one.size === other.size && includesAll(one, other);

/** A setting that the list answered to. */
export interface Opened {
  scan: Scan;
  open: OpenChoice[];
}

/** Sets a list's filters and judges, by the companies that show, whether the list has answered. */
export class Chooser {
  readonly #revealer: Revealer;
  readonly #scan: () => Promise<Scan>;

  constructor(revealer: Revealer, scan: () => Promise<Scan>) {
    this.#revealer = revealer;
    this.#scan = scan;
  }

  /**
   * Opens each choice, and gives those that changed nothing. Such a choice may show what was showing already, so it is
   * tried again once another has answered. Two in a row mean that the filter is dead.
   */
  async visit(
    live: LiveFilter,
    choices: Choice[],
    timeout: number,
    read: (opened: Opened) => Promise<void>,
    mayGoOn = () => !this.#revealer.isOver,
  ): Promise<Choice[]> {
    const waiting = [...choices];
    const retried = new Set<Choice>();
    const givenUp: Choice[] = [];
    let unanswered: Choice[] = [];
    let works = false;
    for (let choice = waiting.shift(); choice && mayGoOn(); choice = waiting.shift()) {
      const opened = await this.open(live, choice, timeout);
      if (!opened) {
        (retried.has(choice) ? givenUp : unanswered).push(choice);
        // A late answer would be taken for the next choice's.
        if (this.#revealer.isLoading || (!works && unanswered.length > 1)) break;
        continue;
      }
      works = true;
      await read(opened);
      for (const again of unanswered) retried.add(again);
      waiting.push(...unanswered);
      unanswered = [];
    }
    return [...givenUp, ...unanswered];
  }

  /** Sets a filter and waits for the list to come to rest. Nothing, if it stayed as it was. It may be empty. */
  async open(live: LiveFilter, setting: Setting, timeout = PRESS_TIMEOUT_MS): Promise<Opened | undefined> {
    let scan = await this.#scan();
    const [before, [card]] = [namesIn(scan), liveElements(scan, shownCards(scan))];
    // Under "All", the companies on show may be just the first page of this choice's.
    const mayAdd = live.isTouched || live.filter.isSet;
    if (this.#revealer.isOver || !(await live.choose(setting))) return undefined;
    const key = setting === NONE ? '' : keyOfChoice(setting);
    // A section may open and hold no company.
    const isSectionOpen = (): boolean =>
      filtersOf(scan).some(
        ({ type, choices }) =>
          type === 'sections' && choices.some((choice) => keyOfChoice(choice) === key && isFilled(choice.panel)),
      );
    const hasOpened = async (): Promise<boolean> => {
      if (this.#revealer.isRequesting) return false;
      scan = await this.#scan();
      const names = namesIn(scan);
      if ((names.size === 0 || areSame(names, before)) && !isSectionOpen()) return false;
      await pause(TRANSITION_MS);
      scan = await this.#scan();
      return areSame(names, namesIn(scan)) && !this.#revealer.isRequesting;
    };
    const hasChanged = await this.#revealer.awaitLoad(hasOpened, timeout);
    if (!hasChanged) scan = await this.#scan();
    const names = namesIn(scan);
    const statesCompanies = setting !== NONE && /[([][1-9]\d*[)\]]$/.test(setting.label);
    const isEmpty = names.size === 0 && !statesCompanies && (before.size > 0 || live.filter.type !== 'sections');
    // "All" that draws the same companies anew has answered: the other choices are empty.
    const isRedrawn = (setting === NONE || setting.kind === 'all') && card?.isConnected === false;
    if (
      !hasChanged &&
      (this.#revealer.isOver || !(isEmpty || isRedrawn || (names.size > 0 && !areSame(names, before))))
    )
      return undefined;
    return { scan, open: [{ key, leftOver: mayAdd && includesAll(names, before) ? before : undefined }] };
  }

  async restore(live: LiveFilter, home: Scan): Promise<void> {
    if (!live.isTouched) return;
    const [atFirst, before] = [namesIn(home), namesIn(await this.#scan())];
    const isBack = async (): Promise<boolean> => {
      if (this.#revealer.hasLeft) return true;
      const names = namesIn(await this.#scan());
      // A list that was lengthened or paged comes back at its first length.
      const isShortened = names.size > 0 && includesAll(atFirst, names) && !areSame(names, before);
      return !this.#revealer.isRequesting && (areSame(names, atFirst) || isShortened);
    };
    await live.restore(() => until(isBack, this.#revealer.timeout ?? PRESS_TIMEOUT_MS));
  }
}
