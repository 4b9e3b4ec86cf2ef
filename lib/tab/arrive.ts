import { itemToPress, menuButton } from '../discovery/portfolio/menu';
import { indexPage } from '../page/tree';
import { until } from './wait';

const MENU_WAIT_MS = 10_000;
const ANSWER_WAIT_MS = 3000;
/** Longer than a view takes to fade in, or a quick request to be answered. A slideshow never comes to rest. */
const REST_MS = { enough: 800, most: 4000 };

/** Waits until a page that has just loaded adds no more elements and finishes no more requests, as a person would. */
export async function settle(): Promise<void> {
  let [state, since] = ['', 0];
  await until(() => {
    const now = `${document.getElementsByTagName('*').length} ${performance.getEntriesByType('resource').length}`;
    if (now !== state) [state, since] = [now, performance.now()];
    return performance.now() - since >= REST_MS.enough;
  }, REST_MS.most);
}

/** Goes to the portfolio by a script's menu. It is for Assay's own frames and windows, never for the user's page. */
export async function pressMenuItem(label: string): Promise<boolean> {
  const find = () => itemToPress(indexPage(document, location.href), label);
  const button = () => menuButton(indexPage(document, location.href));
  await until(() => (find() ?? button()) !== undefined, MENU_WAIT_MS);
  // A page's scripts may not listen yet.
  if (!find()) await settle();
  const opener = find() ? undefined : button();
  if (opener instanceof HTMLElement) opener.click();
  await until(() => find() !== undefined, ANSWER_WAIT_MS);
  const item = find();
  if (!(item instanceof HTMLElement)) return false;
  const before = document.body.innerText;
  item.click();
  await until(() => document.body.innerText !== before, ANSWER_WAIT_MS);
  return true;
}
