import { browser } from 'wxt/browser';

const COLOURS = { working: '#2563eb', done: '#475569', halted: '#b45309', news: '#15803d', watched: '#7e22ce' };

export interface ToolbarBadge {
  text: string;
  title: string;
  tone: keyof typeof COLOURS;
}

/** Sets the badge of one tab, until it navigates, or else of all tabs that have none of their own. */
export async function showBadge(badge: ToolbarBadge | undefined, tabId?: number): Promise<void> {
  // Only null hands a tab back to the common badge; the typings leave it out.
  const cleared = (tabId === undefined ? '' : null) as string;
  await Promise.all([
    browser.action.setBadgeText({ tabId, text: badge?.text ?? cleared }),
    browser.action.setTitle({ tabId, title: badge ? `Assay: ${badge.title}` : '' }),
    browser.action.setBadgeBackgroundColor({ tabId, color: COLOURS[badge?.tone ?? 'working'] }),
    browser.action.setBadgeTextColor({ tabId, color: '#fff' }),
  ]).catch(() => {
    // The tab has closed.
  });
}
