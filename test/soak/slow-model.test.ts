import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { AI_HOST, configureAi, openAi } from '../support/ai/configure';
import { knowing } from '../support/ai/models';
import { CODE_NAMED, codeNamedPortfolio, SITE } from '../support/ai/pages';
import { openLab } from '../support/open-lab';
import { firstOf, pages } from '../support/web';

const PORTFOLIO = `${SITE}/portfolio`;
const callsTo = ({ web }) => web.requests.filter(({ url, method }) => url.host === AI_HOST && method === 'POST');
const column = (rows, name) => rows.map((row) => row[name]).sort();

test('a right answer mends a misread page, although it takes over 30 s', async () => {
  const right = knowing(CODE_NAMED.map(({ name, location }) => ({ name, location })));
  const slow = openAi((asked) => sleep(40_000).then(() => right(asked)));
  const lab = await openLab(firstOf(slow, pages({ [PORTFOLIO]: codeNamedPortfolio() })));
  await (await configureAi(lab.assay)).page.close();
  await lab.assay.visit(PORTFOLIO);
  await (await lab.assay.clickToolbar()).waitForText('Project Heron');
  await expect.poll(() => callsTo(lab).length, { timeout: 30_000 }).toBe(1);

  // An open popup or an attached debugger would keep the worker alive by itself.
  await lab.assay.closePopup();
  await (await lab.assay.worker()).client.detach();
  await expect.poll(() => callsTo(lab)[0].endedAt, { timeout: 60_000 }).toBeDefined();
  const [{ at, endedAt }] = callsTo(lab);
  expect(endedAt - at).toBeGreaterThan(39_000);

  const popup = await lab.assay.clickToolbar();
  await popup.waitForRun();
  const rows = await popup.exportRows();
  expect(column(rows, 'name')).toEqual(column(CODE_NAMED, 'name'));
  expect(new Set(column(rows, 'method'))).toEqual(new Set(['ai-listing']));
  expect(callsTo(lab)).toHaveLength(1);
});
