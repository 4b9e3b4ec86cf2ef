import { siteLabel } from '../../model/hosts';
import { nameKey, squash } from '../../model/text';
import type { Page } from '../../page/tree';
import { agreement } from './witnesses';

/** The keys by which a page's investor goes: its name's and its domain's. */
export type Firm = string[];

/** A title that is only the company's name can be mistaken for the firm's. */
const isAddressOf = ({ pathname }: URL, name: string): boolean =>
  squash(
    pathname
      .replace(/\/$|\.\w+$/, '')
      .split('/')
      .at(-1) ?? '',
  ) === squash(name);

export const firmOf = (page: Page, investorName = ''): Firm =>
  [isAddressOf(page.url, investorName) ? '' : nameKey(investorName), squash(siteLabel(page.url.hostname))].filter(
    Boolean,
  );

/** Whether a name is the investor's own, in full or in short. */
export const namesFirm = (firm: Firm, name: string): boolean => firm.some((key) => agreement(key, nameKey(name)) > 0.5);
