import { browser } from 'wxt/browser';

const NAME = 'assay-frame';
const LOAD_LIMIT = 30_000;

/**
 * Runs in the user's page. The frame covers the view, since lists load only where they could be seen, but it is
 * transparent and takes no input. Its sandbox keeps it from navigating the tab, sending forms and opening windows.
 */
function addFrame(name: string, url: string, limit: number): Promise<void> {
  const [host, frame] = [document.createElement(name), document.createElement('iframe')];
  // `credentialless` withholds the user's cookies and storage.
  const attributes = { id: name, src: url, sandbox: 'allow-scripts allow-same-origin', credentialless: '', inert: '' };
  for (const [attribute, value] of Object.entries(attributes)) frame.setAttribute(attribute, value);
  frame.style.cssText =
    'position:fixed;inset:0;width:max(100vw,1280px);height:100vh;border:0;opacity:0;pointer-events:none;z-index:-1';
  host.attachShadow({ mode: 'closed' }).append(frame);
  document.documentElement.append(host);
  return new Promise((loaded) => {
    frame.addEventListener('load', () => loaded());
    setTimeout(loaded, limit);
  });
}

function removeFrames(name: string): void {
  for (const host of document.querySelectorAll(name)) host.remove();
}

/** A frame that the site refuses, or that has left its origin, cannot see its own element. */
const isOurFrame = (name: string): boolean => window.frameElement?.id === name;

/**
 * Lends `work` a way to show a page of the clicked tab's own origin in an unseen frame there, which takes no host
 * access. That gives the frame's id, or nothing where the site does not let itself be framed or the tab has gone.
 * Firefox cannot keep the user's cookies from a frame, so there it always gives nothing.
 */
export async function inRenderFrame<T>(
  tabId: number,
  work: (show: (url: string) => Promise<number | undefined>) => Promise<T>,
): Promise<T> {
  if (import.meta.env.FIREFOX) return work(async () => undefined);
  const inTab = { target: { tabId }, injectImmediately: true };
  const remove = () => browser.scripting.executeScript({ ...inTab, func: removeFrames, args: [NAME] }).catch(() => {});
  async function show(url: string): Promise<number | undefined> {
    await browser.scripting.executeScript({ ...inTab, func: addFrame, args: [NAME, url, LOAD_LIMIT] });
    const target = { tabId, allFrames: true };
    const frames = await browser.scripting.executeScript({ ...inTab, target, func: isOurFrame, args: [NAME] });
    return frames.find(({ result }) => result)?.frameId;
  }
  // A worker that was ended may have left one.
  await remove();
  return work((url) => show(url).catch(() => undefined)).finally(remove);
}
