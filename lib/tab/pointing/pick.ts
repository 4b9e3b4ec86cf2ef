import type { ListChoice, ListSummary } from '../../model/lists';
import type { PageNode } from '../../page/tree';
import { ancestryOf, isElement, readableDocuments } from '../elements';
import { scanAnyPage } from './highlight';
import { outline, showBanner } from './overlay';

const GIVE_UP_MS = 120_000;
const CONFIRMATION_MS = 4000;
const HELD_BACK = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'auxclick', 'dblclick'];
const ASKING = 'Assay: click one portfolio company. Press Esc to cancel.';
const NOT_IN_LIST = 'Assay sees no list there. Click a company’s name or logo, or press Esc.';

let picking = new AbortController();

const targetOf = (event: Event): Element[] => (event.composedPath() as Node[]).filter(isElement).slice(0, 1);

/** The candidate list that has the element in one of its cards. */
async function listAround(element: Element): Promise<ListSummary | undefined> {
  const { page, snapshot, structure } = await scanAnyPage();
  const nodes = new Map<Element | undefined, PageNode>(page.nodes.map((node) => [snapshot.liveOf(node), node]));
  const node = ancestryOf(element).flatMap((around) => nodes.get(around) ?? [])[0];
  return node && structure.listAt(node);
}

/** Lets the user click one company, and hands on the choice of its list. The page gets none of those clicks. */
export function pickCompany(onPicked: (choice: ListChoice) => void): void {
  picking.abort();
  const own = new AbortController();
  picking = own;
  const signal = AbortSignal.any([own.signal, AbortSignal.timeout(GIVE_UP_MS)]);
  const say = showBanner(signal);
  say(ASKING);
  signal.addEventListener('abort', () => outline([]));

  function holdBack(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  async function pick(event: Event): Promise<void> {
    holdBack(event);
    const [target] = targetOf(event);
    if (!target || !event.isTrusted) return;
    const list = await listAround(target);
    if (signal.aborted) return;
    if (!list) return say(NOT_IN_LIST);
    own.abort();
    showBanner(AbortSignal.timeout(CONFIRMATION_MS))(
      `Assay is collecting this list of ${list.rows}. Open Assay to see it.`,
    );
    onPicked([{ key: list.key, columns: {} }]);
  }

  for (const view of readableDocuments().flatMap((readable) => readable.defaultView ?? [])) {
    const options = { capture: true, signal };
    for (const type of HELD_BACK) view.addEventListener(type, holdBack, options);
    view.addEventListener('click', pick, options);
    view.addEventListener('pointerover', (event) => outline(targetOf(event), GIVE_UP_MS), options);
    view.addEventListener('keydown', (event) => event.key === 'Escape' && own.abort(), options);
  }
}
