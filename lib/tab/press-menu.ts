import { itemToPress } from '../discovery/portfolio/menu';
import { indexPage } from '../page/tree';
import { pause, until } from './wait';

const MENU_WAIT_MS = 10_000;
const ANSWER_WAIT_MS = 3000;
/** A view that slides or fades in replaces the old one only after about this long. */
const TRANSITION_MS = 700;

/** Goes to the portfolio by a script's menu. It is for Assay's own frames and windows, never for the user's page. */
export async function pressMenuItem(label: string): Promise<boolean> {
  const find = () => itemToPress(indexPage(document, location.href), label);
  await until(() => find() !== undefined, MENU_WAIT_MS);
  const item = find();
  if (!(item instanceof HTMLElement)) return false;
  const before = document.body.innerText;
  item.click();
  await until(() => document.body.innerText !== before, ANSWER_WAIT_MS);
  await pause(TRANSITION_MS);
  return true;
}
