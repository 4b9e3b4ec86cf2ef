import { labelOf } from '../../discovery/controls/control';
import type { Tab, TabRow } from '../../discovery/controls/tabs';
import { nameKeyOf, shownFindings } from '../cards';
import { type Followed, follow } from '../elements';
import { type Scan, scanPage } from '../scan';
import { pause, until } from '../wait';
import { revealList } from './reveal-list';
import { PRESS_TIMEOUT_MS, type Revealer } from './revealer';
import { isSameTab, tabRowOf, type View } from './view';

/** Cards that fade out are gone within this time. */
const TRANSITION_MS = 350;

type Names = ReadonlySet<string>;

const namesIn = (scan: Scan): Names => new Set([...shownFindings(scan).keys()].map(nameKeyOf));
const includesAll = (outer: Names, inner: Names): boolean => [...inner].every((name) => outer.has(name));
const areSame = (one: Names, other: Names): boolean => one.size === other.size && includesAll(one, other);
/** A status is worth more than a heading, and "All" gives neither. */
const priorityOf = (tab: Tab): number => (tab.ofStatus ? 2 : tab.all ? 0 : 1);

/** The tabs that are worth a press, in order. The one that seems to be open, but is not marked so, comes last. */
function tabsToPress(row: TabRow, scan: Scan, home: Tab): Tab[] {
  const lacksStatus = scan.reading.findings.some(({ values }) => !values.status);
  const others = [...row.tabs.filter((tab) => tab !== home), ...(home.selected || home.all ? [] : [home])];
  const ofStatus = others.filter((tab) => tab.ofStatus);
  if (row.showsAll) return lacksStatus ? ofStatus : [];
  const all = others.find((tab) => tab.all);
  return all ? [...ofStatus, all] : others;
}

/** Opens each tab of a list in turn, and then the one that was open. */
export class TabWalk {
  readonly #first: Scan;
  readonly #row: TabRow;
  readonly #revealer: Revealer;
  readonly #show: (view: View) => Promise<void>;
  readonly #controls: Map<Tab, Followed | undefined>;
  /** For each company, the worth of the best tab that has shown it. */
  readonly #said = new Map<string, number>();

  constructor(first: Scan, row: TabRow, revealer: Revealer, show: (view: View) => Promise<void>) {
    this.#first = first;
    this.#row = row;
    this.#revealer = revealer;
    this.#show = show;
    const live = row.tabs.map((tab) => [tab, first.snapshot.liveOf(tab.node)] as const);
    this.#controls = new Map(live.map(([tab, element]) => [tab, element && follow(element)]));
  }

  /** `unfolded` is all that the open tab shows. Gives a view for each tab that answered. */
  async run(revealed: Scan): Promise<View[]> {
    const { tabs, showsAll } = this.#row;
    const home = tabs.find((tab) => tab.selected) ?? tabs.find((tab) => tab.all) ?? (tabs[0] as Tab);
    const views: View[] = [];
    let hasPressed = false;
    for (const tab of tabsToPress(this.#row, revealed, home)) {
      if (this.#revealer.isOver) break;
      const before = namesIn(await this.#scan());
      const pressed = this.#press(tab);
      hasPressed ||= pressed;
      const opened = pressed ? await this.#awaitTab(tab, before) : undefined;
      if (!opened) {
        // A late answer would be taken for the next tab's, so the tour ends here.
        if (!showsAll) this.#revealer.markIncomplete(`The tab “${tab.label}” did not open.`);
        break;
      }
      const names = namesIn(opened);
      if (names.size === 0) continue;
      // The first tab's mark counts only now that the tabs are seen to work, and unless it held this one's companies too.
      if (views.length === 0 && home.selected && !home.all && !includesAll(namesIn(revealed), names)) {
        views.push(await this.#record(home, revealed));
      }
      // A switch that adds companies to the list says nothing of those that were there.
      views.push(await this.#record(tab, opened, includesAll(names, before) ? before : undefined, true));
    }
    if (hasPressed) await this.#reopen(home);
    return views;
  }

  #press(tab: Tab): boolean {
    const control = this.#controls.get(tab)?.();
    return control !== undefined && isSameTab(labelOf(control), tab.label) && this.#revealer.press(control);
  }

  /** A tab of one or two companies is no list by itself, but has the cards of the first tab's list. */
  #scan(): Promise<Scan> {
    const { request, reading } = this.#first;
    const like = reading.listKeys;
    return scanPage(reading.url, { ...request, expect: 'listing', like });
  }

  /** The scan of a tab once it has come to rest: without companies for an empty tab, and none if nothing changed. */
  async #awaitTab(tab: Tab, before: Names): Promise<Scan | undefined> {
    let scan = this.#first;
    const hasOpened = async (): Promise<boolean> => {
      scan = await this.#scan();
      const names = namesIn(scan);
      if (names.size === 0 || areSame(names, before)) return false;
      await pause(TRANSITION_MS);
      scan = await this.#scan();
      return (
        areSame(names, namesIn(scan)) && Boolean(tabRowOf(scan)?.tabs.some(({ label }) => isSameTab(label, tab.label)))
      );
    };
    if (await this.#revealer.awaitLoad(hasOpened, PRESS_TIMEOUT_MS)) return scan;
    return namesIn(scan).size === 0 && !this.#revealer.isOver ? scan : undefined;
  }

  async #record(tab: Tab, opened: Scan, leftOver: Names = new Set(), revealsList = false): Promise<View> {
    const said = [...this.#said].filter(([, priority]) => priority >= priorityOf(tab)).map(([name]) => name);
    const view = (scan: Scan): View => ({ scan, tab: { label: tab.label, passOver: new Set([...said, ...leftOver]) } });
    await this.#show(view(opened));
    const scan = revealsList ? await revealList(opened, this.#revealer, (grown) => this.#show(view(grown))) : opened;
    await this.#show(view(scan));
    for (const name of namesIn(scan)) this.#said.set(name, Math.max(priorityOf(tab), this.#said.get(name) ?? 0));
    return view(scan);
  }

  /** Where no tab was open at first, the buttons are switches, and the last one is pressed again to turn it off. */
  async #reopen(home: Tab): Promise<void> {
    const atFirst = namesIn(this.#first);
    const isAsAtFirst = async (): Promise<boolean> => {
      const names = namesIn(await this.#scan());
      return (
        names.size > 0 && (includesAll(names, atFirst) || (!home.all && home.selected && includesAll(atFirst, names)))
      );
    };
    const isOpenAlready = !home.selected && !home.all && (await isAsAtFirst());
    if (!isOpenAlready && this.#press(home)) await until(isAsAtFirst, PRESS_TIMEOUT_MS);
  }
}
