import { expect, test } from 'vitest';
import { Desk, eventually, fetched } from '../support/desk';
import { investorSite } from '../support/investor-site';
import { openLab } from '../support/open-lab';

const withCeo = async (desk) => (await desk.records()).filter(({ values }) => values.ceo).length;

test('with the popup closed and the worker killed, the alarm alone takes the run up again', async () => {
  const site = investorSite({ companies: 15, perPage: 8, companyPages: true });
  const lab = await openLab(site.respond);
  const desk = new Desk(lab);
  await lab.assay.clickToolbar(await lab.assay.visit(site.portfolioUrl));
  await lab.assay.closePopup();
  await eventually(() => fetched(lab).length > 4);
  await lab.assay.killWorker();
  expect(await withCeo(desk)).toBeLessThan(15);
  expect(await desk.lastRun()).toMatchObject({ outcome: 'complete' });
  expect(await withCeo(desk)).toBe(15);
});

test('a closed tab pauses the run and says why, and one click on the site resumes it', async () => {
  const site = investorSite({ companies: 20, companyPages: true });
  const lab = await openLab(site.respond);
  const desk = new Desk(lab);
  await desk.tab();
  await lab.assay.clickToolbar(await lab.assay.visit(site.portfolioUrl));
  await lab.assay.tab.close();
  const paused = await desk.lastRun();
  expect(paused).toMatchObject({
    pausedBy: 'tab-closed',
    cause: expect.stringContaining('tab was closed'),
    failures: [],
  });

  await lab.assay.collect(site.homeUrl);
  expect(await desk.runs()).toMatchObject([{ id: paused.id, outcome: 'complete' }]);
  expect(await withCeo(desk)).toBe(20);
});

test('pause holds across a reopened popup, resume goes on, and stop ends the run as partial', async () => {
  const site = investorSite({ companies: 200, companyPages: true });
  const lab = await openLab(site.respond);
  const desk = new Desk(lab);
  await (await lab.assay.clickToolbar(await lab.assay.visit(site.portfolioUrl))).press('Pause');
  expect(await desk.lastRun()).toMatchObject({ pausedBy: 'user' });
  const popup = await lab.assay.clickToolbar();
  await popup.waitForRun();
  const sent = fetched(lab).length;
  expect(await desk.runs()).toMatchObject([{ state: 'paused' }]);

  await popup.press('Resume');
  await eventually(() => fetched(lab).length > sent + 2);
  await popup.press('Stop');
  expect(await desk.lastRun()).toMatchObject({ state: 'ended', outcome: 'partial' });
  expect(await desk.names()).toHaveLength(200);
});

test('a firm with a schedule is collected again once it is due', async () => {
  const site = investorSite();
  const lab = await openLab(site.respond);
  const desk = new Desk(lab);
  await lab.assay.grantHosts();
  const { investorId } = await desk.collectFirms([site.homeUrl]);
  await desk.send('command', { name: 'updateInvestor', input: { investorId, refreshDays: 7 } });
  await desk.rows('runs', { startedAt: Date.now() - 8 * 24 * 3600_000 });
  site.companies.pop();

  await (await desk.tab()).evaluate(() => chrome.alarms.create('refresh', { when: Date.now() }));
  await eventually(async () => (await desk.runs()).length === 2);
  expect(await desk.lastRun()).toMatchObject({ trigger: 'schedule', url: site.portfolioUrl, outcome: 'complete' });
  expect((await desk.records()).filter(({ removedAt }) => removedAt)).toHaveLength(1);
});

test('a firm that is deleted in mid-run does not come back', async () => {
  const site = investorSite({ companies: 40, perPage: 4, companyPages: true });
  const lab = await openLab(site.respond);
  const desk = new Desk(lab);
  await lab.assay.clickToolbar(await lab.assay.visit(site.portfolioUrl));
  await eventually(() => fetched(lab).length > 3);
  await desk.send('command', { name: 'deleteInvestor', input: { investorId: 'larkfield.example' } });
  await eventually(async () => !(await (await desk.tab()).evaluate(() => chrome.alarms.get('wake'))));
  for (const table of ['investors', 'runs', 'steps', 'blocks']) expect(await desk.rows(table)).toEqual([]);
});

test('after a browser restart a run that had only the click is paused, and Resume finishes it', async () => {
  const site = investorSite({ companies: 25, perPage: 10, companyPages: true });
  const lab = await openLab(site.respond);
  const desk = new Desk(lab);
  await lab.assay.clickToolbar(await lab.assay.visit(site.portfolioUrl));
  await lab.restart();
  expect(await desk.lastRun()).toMatchObject({ pausedBy: 'tab-closed' });

  await lab.assay.allowHosts();
  await (await lab.assay.openWorkbench('#/firms')).press('Resume');
  await eventually(async () => (await desk.lastRun()).outcome === 'complete');
  expect(await withCeo(desk)).toBe(25);
});
