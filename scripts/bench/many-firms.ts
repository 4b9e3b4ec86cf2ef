import { fictionalCompanies } from '../../test/support/companies';
import { investorSite } from '../../test/support/investor-site';
import type { Respond } from '../../test/support/web';
import { addFirms, waitForRuns } from '../../test/support/workbench';
import type { Assay } from '../driver/assay';
import { timed } from './scenario';

/** The companies of each firm. */
export const EACH = 250;
/** Each firm shares so many companies with the next. */
const SHARED = 10;
export const PATIENCE_MS = 30 * 60_000;

const originOf = (firm: number) => `https://fund${firm}.example`;

export const manyFirms: Respond = (url, visit) => {
  const firm = Number(/^fund(\d+)\./.exec(url.host)?.[1] ?? Number.NaN);
  if (Number.isNaN(firm)) return undefined;
  const companies = fictionalCompanies(EACH, firm * (EACH - SHARED));
  return investorSite({ origin: originOf(firm), name: `Fund ${firm} Ventures`, companies }).respond(url, visit);
};

/** Collects the first so many firms, and gives the milliseconds that it took. */
export async function collectFirms(assay: Assay, firms: number): Promise<number> {
  const adding = await addFirms(
    assay,
    Array.from({ length: firms }, (_, firm) => `${originOf(firm)}/portfolio`),
  );
  const took = await timed(() => waitForRuns(adding, firms, PATIENCE_MS));
  await adding.page.close();
  return took;
}

/** From the click to saved records. `before` is awaited once the firm's page has loaded. */
export async function timeClick(assay: Assay, firm: number, before?: () => Promise<unknown>): Promise<number> {
  await assay.visit(`${originOf(firm)}/portfolio`);
  await before?.();
  const start = performance.now();
  const popup = await assay.clickToolbar();
  const took = performance.now() - start;
  await popup.waitForRun();
  await assay.closePopup();
  return took;
}
