import { siteLabel } from '../../model/hosts';
import { nameKey, squash } from '../../model/text';
import type { Page } from '../../page/tree';
import { agreement } from './witnesses';

/** The keys by which a page's investor goes: its name's and its domain's. */
export type Firm = string[];

export const firmOf = (page: Page, investorName = ''): Firm =>
  [nameKey(investorName), squash(siteLabel(page.url.hostname))].filter(Boolean);

/** Whether a name is the investor's own, in full or in short. */
export const namesFirm = (firm: Firm, name: string): boolean => firm.some((key) => agreement(key, nameKey(name)) > 0.5);
