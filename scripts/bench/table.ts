import type { Page } from 'puppeteer-core';

/** A user's act: text for the search box, a click on the control that starts with these words, or a link followed. */
export type Act = { search: string } | { press: string; within: string } | { go: string; until: string };

/** Milliseconds from the act until the frame that shows its result has been drawn. */
export function timeAct(page: Page, act: Act): Promise<number> {
  return page.evaluate(async (what) => {
    const before = document.querySelector('main')?.textContent;
    const start = performance.now();
    if ('search' in what) {
      const box = document.querySelector('input[type=search]');
      if (box) Object.assign(box, { value: what.search }).dispatchEvent(new Event('input'));
    } else if ('go' in what) {
      location.hash = what.go;
      while (!document.querySelector(what.until)) await new Promise((again) => setTimeout(again));
    } else {
      const controls = [...document.querySelectorAll<HTMLElement>(`${what.within} :is(button, label)`)];
      controls.find((control) => control.textContent?.startsWith(what.press))?.click();
    }
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const took = performance.now() - start;
    if (document.querySelector('main')?.textContent === before)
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
