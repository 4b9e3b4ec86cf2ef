import { expect, test } from 'vitest';
import { AI_HOST, openAi, storeEndpoint } from '../support/ai/configure';
import { knowing, labelling, listing, onListings, rowOf, rule, templateOf } from '../support/ai/models';
import {
  CODE_NAMED,
  codeNamedPortfolio,
  companyPage,
  factsOf,
  framed,
  portfolioWithTeam,
  SITE,
  TEAM,
} from '../support/ai/pages';
import { chatError, chatReply, STAND_INS } from '../support/ai/providers';
import { fictionalCompanies } from '../support/companies';
import { Desk } from '../support/desk';
import { investorSite } from '../support/investor-site';
import { openLab } from '../support/open-lab';
import { pickFromMenu } from '../support/popup';
import { firstOf, pages } from '../support/web';

const PORTFOLIO = `${SITE}/portfolio`;
const companies = fictionalCompanies(24);
const names = companies.map(({ name }) => name).sort();
const callsTo = ({ web }) => web.requests.filter(({ url, method }) => url.host === AI_HOST && method === 'POST');
const column = (rows, name) => rows.map((row) => row[name]).sort();

async function labWith(site, endpoint) {
  const lab = await openLab(firstOf(endpoint, site));
  await storeEndpoint(lab.assay);
  return lab;
}

test('a signed-in page is sent only once the user agrees, and its misread rows then go', async () => {
  const lab = await labWith(
    (_, { headers }) => (headers['sec-fetch-dest'] === 'document' ? codeNamedPortfolio() : { status: 401 }),
    openAi(knowing(CODE_NAMED.map(({ name }) => ({ name })))),
  );
  const popup = await lab.assay.collect(PORTFOLIO);
  await popup.waitForText('may not be public');
  expect(callsTo(lab)).toEqual([]);
  await popup.press('Send it to the AI');
  await expect.poll(() => callsTo(lab).length, { timeout: 30_000 }).toBe(1);
  await popup.waitForRun();
  expect(column(await popup.exportRows(), 'name')).toEqual(column(CODE_NAMED, 'name'));
});

test('one click leaves only the right rows of a misread page, and a second changes nothing', async () => {
  const right = openAi(knowing(CODE_NAMED.map(({ name }) => ({ name }))));
  const lab = await labWith(pages({ [PORTFOLIO]: codeNamedPortfolio() }), right);
  const collect = async () =>
    (await (await lab.assay.collect(PORTFOLIO)).exportRows()).map(({ name, method, confidence, record_id }) => ({
      name,
      method,
      confidence,
      record_id,
    }));
  const rows = await collect();
  expect(rows).toMatchObject(CODE_NAMED.map(({ name }) => ({ name, method: 'ai-listing' })));
  expect(await collect()).toEqual(rows);
});

test('hostile and broken answers change no export, and the popup names the cause', async () => {
  const html = (url) =>
    url.pathname === '/portfolio' ? portfolioWithTeam(companies).replace('<title>', `<title>${url.host} `) : undefined;
  const lab = await labWith(html, openAi(knowing(companies)));
  const replying = (reply) => (url) => (url.host === AI_HOST ? reply : undefined);
  const cases = [
    [openAi(({ input }) => labelling({ name: TEAM }, input)), /Nothing in the model's answer/],
    [openAi(() => ({ companies: [{ name: 'Zorblax Holdings' }] })), /malformed/],
    [replying(chatReply('{"lists":[{"li', 'length')), /cut off/],
  ];
  for (const [index, [endpoint, cause]] of cases.entries()) {
    lab.web.respond = firstOf(endpoint, html);
    const popup = await lab.assay.collect(`https://firm-${index}.example/portfolio`);
    await popup.waitForText(cause);
    const rows = await popup.exportRows();
    expect(column(rows, 'name')).toEqual(names);
    expect(new Set(column(rows, 'method'))).toEqual(new Set(['page-structure']));
  }
});

test('one click brings back the rows, the list or the values that the model rejected', async () => {
  const html = (url) =>
    url.pathname === '/portfolio' ? portfolioWithTeam(companies).replace('<title>', `<title>${url.host} `) : undefined;
  const lab = await labWith(html, openAi(knowing(companies)));
  const dropping = (input) =>
    listing({ fixes: names.slice(0, 2).map((name) => ({ row: rowOf(input, name), field: 'drop', text: '' })) });
  const emptying = () => listing({ lists: [{ list: 'L1', rules: [rule('ceo', undefined, 'nothing')], drop: [] }] });
  const cases = [
    [dropping, 'set aside 2 rows', 22, 'Bring them back'],
    [() => listing({ page: 'other' }), 'not portfolio companies', undefined, 'Bring them back'],
    [emptying, 'corrected 24 rows', 0, 'Read without the AI'],
  ];
  for (const [index, [answer, notice, withCeo, button]] of cases.entries()) {
    const model = ({ instructions, input }) => (templateOf(instructions) === 'listing' ? answer(input) : { fixes: [] });
    lab.web.respond = firstOf(openAi(model), html);
    const popup = await lab.assay.collect(`https://firm-${index}.example/portfolio`);
    await popup.waitForText(notice);
    if (withCeo !== undefined) expect((await popup.exportRows()).filter(({ ceo }) => ceo)).toHaveLength(withCeo);
    const calls = callsTo(lab).length;
    await popup.press(button);
    await expect.poll(() => popup.text(), { timeout: 30_000 }).not.toContain(notice);
    await popup.waitForRun();
    const rows = await popup.exportRows();
    expect([column(rows, 'name'), column(rows, 'ceo')]).toEqual([names, column(companies, 'ceo')]);
    expect(callsTo(lab)).toHaveLength(calls);
  }
});

test('a refresh whose list the model rejects keeps the earlier rows, and the popup asks', async () => {
  const site = investorSite({ companies });
  const lab = await labWith(site.respond, openAi(onListings(() => listing())));
  await lab.assay.collect(site.portfolioUrl);
  const redesigned = pages({ [PORTFOLIO]: codeNamedPortfolio() });
  lab.web.respond = firstOf(openAi(onListings(() => listing({ page: 'other' }))), redesigned, site.respond);
  await lab.assay.closePopup();
  await new Desk(lab).collectFirms([site.portfolioUrl]);
  await lab.assay.visit(`${SITE}/about`);
  const popup = await lab.assay.openPopup();
  await popup.waitForText('the list was not read again');
  expect(await popup.text()).toContain('Bring them back');
  expect(column(await popup.exportRows(), 'name')).toEqual(names);
});

test('a listing of several pages takes at most two calls, and its refresh none', async () => {
  const many = fictionalCompanies(90);
  const site = investorSite({ companies: many, perPage: 30 });
  const lab = await labWith(site.respond, openAi(knowing(many.map(({ name }) => ({ name })))));
  const popup = await lab.assay.collect(site.portfolioUrl);
  expect(new Set(column(await popup.exportRows(), 'method'))).toEqual(new Set(['ai-listing']));
  const calls = callsTo(lab);
  expect([calls.length <= 2, calls[0].body.length < 16_000]).toEqual([true, true]);

  const later = fictionalCompanies(90, 1);
  lab.web.respond = firstOf(openAi(knowing([])), investorSite({ companies: later, perPage: 30 }).respond);
  await pickFromMenu(popup, 'More', 'Refresh now');
  await expect
    .poll(async () => column(await popup.exportRows(), 'name'), { timeout: 60_000, interval: 1000 })
    .toContain(later[89].name);
  await popup.waitForRun();
  expect(callsTo(lab)).toHaveLength(calls.length);
});

test('a full sample is under 16,000 characters, and a server with 4,096 tokens gets a shorter one', async () => {
  const many = fictionalCompanies(120);
  const card = ({ name, website, description }) =>
    `<li><h3><a href="${website}">${name}</a></h3>${[1, 2, 3, 4, 5, 6].map((at) => `<p class="p${at}">${description} ${at}</p>`).join('')}</li>`;
  const page = framed('Portfolio', `<h1>Our portfolio</h1><ul>${many.map(card).join('')}</ul>`);
  const standIn = STAND_INS.compatible(knowing(many.map(({ name }) => ({ name }))));
  const small = (url, visit) => {
    if (url.host !== AI_HOST) return undefined;
    const { messages, max_tokens } = JSON.parse(visit.body);
    const fits = messages.map(({ content }) => content).join('').length / 3 + max_tokens <= 4096;
    return fits ? standIn(url, visit) : chatError(400, { message: 'Too long', type: 'exceed_context_size_error' });
  };
  const lab = await openLab(firstOf(small, pages({ [PORTFOLIO]: page })));
  await storeEndpoint(lab.assay, { provider: 'compatible' });
  const rows = await (await lab.assay.collect(PORTFOLIO)).exportRows();
  expect([rows.length, new Set(column(rows, 'method'))]).toEqual([120, new Set(['ai-listing'])]);
  const [full, short] = callsTo(lab).map(({ body }) => body.length);
  expect([full > 13_000, full < 16_000, short < 12_000]).toEqual([true, true, true]);
});

test('"Ask the AI" reads a page that Assay took for no portfolio, to the end of its list', async () => {
  const item = ({ name, website }) => `<li><h3><a href="${website}">${name}</a></h3></li>`;
  const items = (from, to) => companies.slice(from, to).map(item).join('');
  const page = `<title>Things</title><ul>${items(0, 12)}</ul><button type="button">Load more</button><p>Our web design clients.</p>
<script>document.querySelector('button').onclick = ({ target }) => {
  document.querySelector('ul').insertAdjacentHTML('beforeend', ${JSON.stringify(items(12))}); target.remove(); };</script>`;
  const site = pages({
    [`${SITE}/things`]: page,
    [`${SITE}/mail`]: '<title>Inbox</title><p>Your statement is ready.</p>',
  });
  const lab = await labWith(site, openAi(knowing(companies.map(({ name }) => ({ name })))));
  await lab.assay.visit(`${SITE}/mail`);
  const onMail = await lab.assay.clickToolbar();
  await onMail.waitForText('Ask the AI');
  expect(callsTo(lab)).toEqual([]);
  await onMail.press('Ask the AI');
  await onMail.waitForText('The AI found none either');
  await lab.assay.closePopup();

  await lab.assay.visit(`${SITE}/things`);
  const popup = await lab.assay.clickToolbar();
  await popup.press('Ask the AI');
  await popup.waitForText(names[0]);
  await popup.waitForRun();
  expect(column(await popup.exportRows(), 'name')).toEqual(names);
});

test("company pages are read by the model until it has taught the firm's template", async () => {
  const site = investorSite({ companies, companyPages: true });
  const details = pages(Object.fromEntries(companies.map((one) => [`/portfolio/${one.slug}`, companyPage(one)])));
  const lab = await labWith(firstOf(details, site.respond), openAi(knowing(companies.map(factsOf))));
  const popup = await lab.assay.collect(site.portfolioUrl);
  const rows = await popup.exportRows();
  expect(column(rows, 'ceo')).toEqual(column(companies, 'ceo'));
  expect(new Set(column(rows, 'method'))).toEqual(new Set(['ai-detail']));
  const calls = callsTo(lab).length;
  // Pages that are read side by side all ask, until two answers have come.
  expect(calls).toBeLessThanOrEqual(companies.length / 2);
  await popup.press('Report');
  await popup.waitForText(new RegExp(`${calls} AI calls, [\\d,]+ tokens`));

  const again = await lab.assay.collect(site.portfolioUrl);
  expect(column(await again.exportRows(), 'confidence')).toEqual(column(rows, 'confidence'));
  expect(callsTo(lab)).toHaveLength(calls);
});

test('an account without credit is asked once, and the crawl goes on', async () => {
  const site = investorSite({ companies: 8, companyPages: true });
  const broke = (url) => (url.host === AI_HOST ? chatError(429, { code: 'insufficient_quota' }) : undefined);
  const lab = await labWith(site.respond, broke);
  const popup = await lab.assay.collect(site.portfolioUrl);
  await popup.waitForText(/no credit/);
  expect(column(await popup.exportRows(), 'ceo')).toEqual(column(site.companies, 'ceo'));
  expect(callsTo(lab)).toHaveLength(1);
});
