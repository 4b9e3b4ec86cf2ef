import type { Page } from 'puppeteer-core';

/** A user's act on the table: text for the search box, or a click on the button that starts with these words. */
export type Act = { search: string } | { press: string; within: string };

/** Milliseconds from the act until the frame that shows its result has been drawn. */
export function timeAct(page: Page, act: Act): Promise<number> {
  return page.evaluate(async (what) => {
    const shown = [document.querySelector('.screen-head p'), document.querySelector('tbody')];
    const before = shown.map((element) => element?.textContent).join();
    const start = performance.now();
    if ('search' in what) {
      const box = document.querySelector('input[type=search]');
      if (box) Object.assign(box, { value: what.search }).dispatchEvent(new Event('input'));
    } else {
      const buttons = [...document.querySelectorAll<HTMLElement>(`${what.within} button`)];
      buttons.find((button) => button.textContent?.startsWith(what.press))?.click();
    }
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const took = performance.now() - start;
    if (shown.map((element) => element?.textContent).join() === before)
      throw new Error(`${JSON.stringify(what)} changed nothing`);
    return took;
  }, act);
}

/** Milliseconds from the start of the page's navigation until `selector` matches. An upper bound, as it polls. */
export async function timeUntil(page: Page, selector: string): Promise<number> {
  const seen = await page.waitForFunction(
    (sought) => document.querySelector(sought) && performance.now(),
    { polling: 5 },
    selector,
  );
  return Number(await seen.jsonValue());
}
