import type { Page } from 'puppeteer-core';
import { listingPage } from '../../test/support/investor-site';
import type { Respond } from '../../test/support/web';
import type { Assay } from '../driver/assay';
import type { Screen } from '../driver/screen';

/** Every host is a new firm with `?companies=N` companies, so that each click has all of its work to do. */
export const newFirms: Respond = ({ pathname, searchParams }) => {
  const companies = Number(searchParams.get('companies'));
  if (pathname !== '/portfolio') return undefined;
  return companies > 0 ? listingPage(companies) : '<title>Blank</title>';
};

let visits = 0;

export async function visitFirm(assay: Assay, companies: number): Promise<Page> {
  await assay.closePopup();
  const tab = await assay.visit(`https://firm${++visits}.example/portfolio?companies=${companies}`);
  // The page's own layout and paint are not ours to count.
  await tab.evaluate(() => new Promise((idle) => requestAnimationFrame(() => requestIdleCallback(idle))));
  return tab;
}

/** A figure for a click that collected too little would mean nothing. */
export async function expectSaved(popup: Screen, companies: number): Promise<void> {
  await popup.waitForRun();
  const { length } = await popup.exportRows();
  if (length !== companies) throw new Error(`A page of ${companies} companies gave ${length} records`);
}
