import { mastheadOf } from '../discovery/masthead';
import type { Finding } from '../model/finding';
import { nameKey } from '../model/text';
import { type Page, receiptAt } from '../page/tree';

/** The last tier: the page's title and address, as one record for a person to review. */
export function readTitle(page: Page, investorName = ''): Finding[] {
  const node = page.nodes.find(({ tag }) => tag === 'title');
  const name = mastheadOf(page).titleParts.find((part) => nameKey(part) !== nameKey(investorName)) ?? page.title;
  if (!node || !name) return [];
  const receipt = receiptAt(node, name);
  const values = { name: { value: name.slice(0, 120), receipt }, detailUrl: { value: page.url.href, receipt } };
  return [{ method: 'global-fallback-title', values, signals: [] }];
}
