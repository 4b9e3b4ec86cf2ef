import type { Choice } from '../../discovery/controls/choices';
import { isSelected } from '../../discovery/controls/control';
import { isFolded, keyOfChoice, type ListFilter } from '../../discovery/controls/list-filters';
import { wordsOfControl } from '../../discovery/controls/operable';
import type { PageNode } from '../../page/tree';
import { elementFinder } from '../cards';
import { descendantsOf, type Followed, follow, isShown } from '../elements';
import type { Scan } from '../scan';
import { until } from '../wait';
import type { Revealer } from './revealer';
import { filtersOf } from './view';

const MENU_OPENING_MS = 1500;
const MENU_CLOSING_MS = 400;
const FLOATING_OPTIONS = '[role="option"], [role^="menuitem"]';

/** Stands for a filter with every box cleared, where it has no "All". */
export const NONE = Symbol('none');
export type Setting = Choice | typeof NONE;

interface Handle {
  element: Followed;
  /** The words by which it was recognised. */
  words: string;
}

function handleOf(scan: Scan, node: PageNode): Handle {
  const [recognised, element] = [scan.snapshot.liveOf(node), elementFinder(scan)(node)];
  return { element: element ? follow(element) : () => undefined, words: recognised ? wordsOfControl(recognised) : '' };
}

/** A filter of the live page. It hides how tabs, drop-downs, boxes and accordions differ in being set and put back. */
export class LiveFilter {
  filter: ListFilter;
  readonly #revealer: Revealer;
  readonly #opener: Followed | undefined;
  #handles = new Map<Choice, Handle>();
  /** The latest choice that was pressed. */
  #last: Choice | undefined;
  /** Choices that were pressed an odd number of times, for sections that do not mark their state. */
  readonly #pressedOddly = new Set<Choice>();
  /** A menu's options were showing before it was touched. */
  readonly #wasOpen: boolean;

  constructor(scan: Scan, filter: ListFilter, revealer: Revealer) {
    this.filter = filter;
    this.#revealer = revealer;
    this.#opener = filter.opener && handleOf(scan, filter.opener).element;
    this.#adopt(scan, filter);
    this.#wasOpen = !isFolded(filter) && this.#isShown(filter.choices[0]);
  }

  get isTouched(): boolean {
    return this.#last !== undefined;
  }

  /** The setting that shows every company. */
  get all(): Setting | undefined {
    const { choices, type } = this.filter;
    // A lone box such as "Include exits" adds companies, so clearing it does not show all.
    const addsExits = type === 'checkbox' && choices.length === 1 && choices[0]?.value === 'exited';
    return (
      choices.find(({ kind }) => kind === 'all') ??
      (this.#togglesEach && type !== 'sections' && !addsExits ? NONE : undefined)
    );
  }

  /** Whether a press turns one choice on or off and leaves the others. */
  get #togglesEach(): boolean {
    const { type, node } = this.filter;
    return type === 'checkbox' || type === 'sections' || node.element.matches('select[multiple]');
  }

  /** Learns the choices of a menu that draws them only while it is open. */
  async unfold(rescan: () => Promise<Scan>): Promise<void> {
    if (!isFolded(this.filter) || !(await this.#pressOpener())) return;
    const hasOptions = async (): Promise<boolean> => {
      const scan = await rescan();
      const isOwn = (other: ListFilter): boolean =>
        other.opener !== undefined && !isFolded(other) && scan.snapshot.liveOf(other.opener) === this.#opener?.();
      const unfolded = filtersOf(scan).find(isOwn);
      if (unfolded) this.#adopt(scan, unfolded);
      return unfolded !== undefined;
    };
    if (await until(hasOptions, MENU_OPENING_MS, this.#revealer.signal)) await this.#closeMenu();
    else await this.#pressOpener();
  }

  /** Sets the filter. False if a control that this takes could not be operated. */
  async choose(setting: Setting): Promise<boolean> {
    if (setting !== NONE && !(this.#togglesEach && this.#isOn(setting)) && !(await this.#press(setting))) return false;
    if (!this.#togglesEach || this.filter.type === 'sections') return true;
    for (const other of this.filter.choices) {
      if (other !== setting && other.kind !== 'all' && this.#isOn(other) && !(await this.#press(other))) return false;
    }
    return true;
  }

  /** Puts the filter back as the user had it. `awaitList` tells whether the list has come back, too. */
  async restore(awaitList: () => Promise<boolean>): Promise<void> {
    const { choices } = this.filter;
    const [open, all] = [choices.find(({ selected }) => selected), choices.find(({ kind }) => kind === 'all')];
    const home = this.#togglesEach ? undefined : (open ?? all);
    if (home && home !== this.#last) await this.#press(home);
    const isBack = this.#togglesEach || (await awaitList());
    const differing = (): Choice[] =>
      choices.filter((choice) => choice !== home && this.#isOn(choice) !== choice.selected);
    // Unmarked buttons that did not bring the list back are switches, and the last one is still on.
    if (!home && !isBack && this.#last && differing().length === 0) await this.#press(this.#last);
    else if (this.#togglesEach || !isBack || !home) {
      for (const choice of choices) if (differing().includes(choice)) await this.#press(choice);
    }
    if (this.#togglesEach || !isBack) await awaitList();
    await this.#closeMenu();
  }

  #adopt(scan: Scan, filter: ListFilter): void {
    this.filter = filter;
    this.#handles = new Map(filter.choices.map((choice) => [choice, handleOf(scan, choice.node)]));
  }

  #find(choice: Choice): Element | undefined {
    const { element, words } = this.#handles.get(choice) as Handle;
    const held = element();
    const isIt = (other: Element): boolean => wordsOfControl(other) === words;
    if (held && isIt(held)) return held;
    // A menu is drawn anew each time, often elsewhere. In a row, a choice may have moved.
    const others = this.#opener
      ? [...document.querySelectorAll(FLOATING_OPTIONS)]
      : held?.parentElement
        ? descendantsOf(held.parentElement)
        : [];
    return others.find((other) => other.localName === choice.node.tag && isIt(other) && keyOfChoice(choice) === words);
  }

  #isOn(choice: Choice): boolean {
    const element = this.#find(choice);
    if (!element || this.#opener) return choice.selected;
    if (element.matches('input, option')) return element.matches(':checked');
    if (this.filter.type !== 'sections') return isSelected(element);
    if (element.localName === 'summary') return element.matches('[open] > *');
    const state = element.getAttribute('aria-expanded');
    return state === null ? this.#pressedOddly.has(choice) !== choice.selected : state === 'true';
  }

  #isShown(choice: Choice | undefined): boolean {
    const element = choice && this.#find(choice);
    return element !== undefined && isShown(element);
  }

  async #press(choice: Choice): Promise<boolean> {
    if (this.#opener && !this.#isShown(choice) && (await this.#pressOpener())) {
      await until(() => this.#isShown(choice), this.#find(choice) ? MENU_CLOSING_MS : MENU_OPENING_MS);
    }
    const { words } = this.#handles.get(choice) as Handle;
    if (!(await this.#revealer.press(() => this.#find(choice), { recognisedAs: words }))) return false;
    this.#last = choice;
    if (!this.#pressedOddly.delete(choice)) this.#pressedOddly.add(choice);
    return true;
  }

  /** The button's words change with the choice that it shows. */
  #pressOpener(): Promise<boolean> {
    const opener = this.#opener?.();
    return this.#revealer.press(() => opener, { recognisedAs: opener ? wordsOfControl(opener) : '' });
  }

  async #closeMenu(): Promise<void> {
    const isOpen = (): boolean => this.filter.choices.some((choice) => this.#isShown(choice));
    if (!this.#opener || this.#wasOpen || (await until(() => !isOpen(), MENU_CLOSING_MS))) return;
    await this.#pressOpener();
    await until(() => !isOpen(), MENU_CLOSING_MS);
  }
}
