import type { Page } from '../../page/tree';
import { siteLabel } from '../../text/hosts';
import { keySimilarity, nameKey } from '../../text/names';
import { squash } from '../../text/normalise';

/** The keys by which a page's investor goes: its name's and its domain's. */
export type InvestorKeys = string[];

/** A title that is only the company's name can be mistaken for the firm's. */
const isAddressOf = ({ pathname }: URL, name: string): boolean =>
  squash(
    pathname
      .replace(/\/$|\.\w+$/, '')
      .split('/')
      .at(-1) ?? '',
  ) === squash(name);

export const investorKeysOf = (page: Page, investorName = ''): InvestorKeys =>
  [isAddressOf(page.url, investorName) ? '' : nameKey(investorName), squash(siteLabel(page.url.hostname))].filter(
    Boolean,
  );

/** Whether a name is the investor's own, in full or in short. */
export const namesInvestor = (investor: InvestorKeys, name: string): boolean =>
  investor.some((key) => keySimilarity(key, nameKey(name)) > 0.5);
