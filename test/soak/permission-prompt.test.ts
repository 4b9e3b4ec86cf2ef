import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findProgram } from '../../scripts/driver/find-browser';
import { fictionalCompanies } from '../support/companies';
import { Desk, eventually } from '../support/desk';
import { cardsOf, firmPage, namesOf } from '../support/firm-pages';
import { openLab } from '../support/open-lab';
import { pages } from '../support/web';

/** Starts an X server on a free display, which the browser and `xdotool` then use. */
async function openScreen() {
  const server = spawn(findProgram('Xvfb', 'xvfb'), '-displayfd 1 -screen 0 1400x1000x24 -nolisten tcp'.split(' '));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.kill();
  });
  const [display] = await once(server.stdout, 'data');
  vi.stubEnv('DISPLAY', `:${String(display).trim()}`);
}

/** The prompt is drawn inside the browser's window. "Allow" is at its right edge, at a height that depends on the font. */
function clickAllow() {
  for (const y of [236, 256, 276]) execFileSync(findProgram('xdotool'), ['mousemove', '810', `${y}`, 'click', '1']);
}

test('the browser’s own prompt closes the popup, and the run goes on once "Allow" is clicked', async () => {
  findProgram('xdotool');
  await openScreen();
  const companies = fictionalCompanies(12);
  const lab = await openLab(
    pages({
      '/': firmPage('Home', '<p>We back founders from their first day.</p>', '<a href="/portfolio">Portfolio</a>'),
      '/portfolio': {
        body: firmPage('Our portfolio', '<ul id="portfolio"></ul><script src="/app.js"></script>'),
        headers: { 'x-frame-options': 'deny' },
      },
      '/app.js': {
        body: `portfolio.innerHTML = ${JSON.stringify(cardsOf(companies))}`,
        headers: { 'content-type': 'text/javascript' },
      },
    }),
    { headed: true, args: ['--window-position=0,0', '--disable-gpu'] },
  );
  const desk = new Desk(lab);
  await desk.tab();
  const popup = await lab.assay.collect('https://larkfield.example/');
  await popup.press('Find the portfolio');
  await popup.press('Allow access').catch(() => {});
  await eventually(() => popup.page.isClosed());
  expect([await desk.lastRun(), await lab.assay.grantedHosts()]).toMatchObject([{ state: 'waiting' }, []]);
  await eventually(async () => {
    clickAllow();
    return (await lab.assay.grantedHosts()).length > 0;
  });
  await eventually(async () => (await desk.lastRun()).outcome === 'complete');
  expect(await desk.names()).toEqual(namesOf(companies));
});
