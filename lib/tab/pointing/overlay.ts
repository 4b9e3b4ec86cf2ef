import { ancestryOf } from '../elements';
import { OWN_MARK } from '../snapshot/omissions';

const COLOUR = '#d97706';
const OUTLINE: Keyframe = { outline: `3px solid ${COLOUR}`, outlineOffset: '-1px', boxShadow: `0 0 0 7px ${COLOUR}44` };
const OUTLINE_MS = 5000;

let outlines: Animation[] = [];

/** Outlines the elements for a while, in place of any outlined before. An animation leaves the page's DOM as it is. */
export function outline(elements: Element[], duration = OUTLINE_MS): void {
  for (const animation of outlines) animation.cancel();
  outlines = elements.map((element) => element.animate([OUTLINE, OUTLINE], duration));
}

/** Scrolls to the element, or to the nearest part around it that has a box. */
export function bringIntoView(element: Element): void {
  const boxed = ancestryOf(element).find((around) => around.getClientRects().length > 0);
  boxed?.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
}

/** A line of text above the page, until the signal ends it. Gives the function that sets the text. */
export function showBanner(signal: AbortSignal): (text: string) => void {
  const banner = document.createElement('div');
  banner.setAttribute('role', 'status');
  banner.setAttribute(OWN_MARK, '');
  banner.style.cssText = `all: initial; position: fixed; z-index: 2147483647; top: 16px; left: 50%; translate: -50%;
    padding: 10px 18px; border: 2px solid ${COLOUR}; border-radius: 10px; background: #1c1917; color: #fff;
    font: 500 15px/1.4 system-ui, sans-serif; box-shadow: 0 6px 24px #0006; pointer-events: none`;
  document.documentElement.append(banner);
  signal.addEventListener('abort', () => banner.remove());
  return (text) => {
    banner.textContent = text;
  };
}
