import { afterEach, beforeEach, vi } from 'vitest';
import { runCommand } from '../../lib/storage/commands';
import { db } from '../../lib/storage/database';
import { finishCollection } from '../../lib/storage/finish-collection';
import { holdingDetail } from '../../lib/storage/holding-details';
import { holdingsOf } from '../../lib/storage/holdings';
import { investorIdFor } from '../../lib/storage/investor-sites';
import { savePage } from '../../lib/storage/save-page';

export const FIRM = 'northwind.example';
export const LISTING = `https://${FIRM}/portfolio`;
const START = Date.UTC(2026, 5, 1);
export const DAY = 24 * 60 * 60 * 1000;
const SURE = 0.998;

let loads = 0;

export const wait = (ms) => vi.setSystemTime(Date.now() + ms);

export async function emptyStorage() {
  vi.setSystemTime(START);
  await Promise.all(db.tables.map((table) => table.clear()));
}

/** Gives each test an empty database and a clock that moves only when told to. */
export function useFreshStorage() {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ['Date'] });
    return emptyStorage();
  });
  afterEach(() => {
    vi.useRealTimers();
  });
}

/**
 * A company as the chain would report it, sure of all that `chances` does not name. `method`, `signals`, `chances` and
 * `doubts`, which are values by field, stand beside the values.
 */
function finding({ method = 'page-structure', signals = [], chances = {}, doubts = {}, ...values }) {
  const sourced = (given) =>
    Object.entries(given)
      .filter(([, value]) => value !== undefined)
      .map(([field, value], node) => [field, { value, receipt: { node, quote: value } }]);
  const doubted = sourced(doubts).map(([field, said]) => ({ ...said, field, column: field, chance: 0.3 }));
  const sure = ['page', 'list', 'row', ...Object.keys(values)].map((part) => [part, SURE]);
  return {
    method,
    values: Object.fromEntries(sourced(values)),
    signals: signals.map((name) => ({ name })),
    chances: chances ? { ...Object.fromEntries(sure), ...chances } : undefined,
    ...(doubted.length > 0 && { doubts: doubted }),
  };
}

/** A company with a website that bears its name. */
export const company = (name, more = {}) => ({
  name,
  website: `https://${name.toLowerCase().replace(/\W/g, '')}.example/`,
  ...more,
});

export function readingOf(url, companies, more = {}) {
  const nothing = { listKeys: [], nextPages: [], companyLinks: [], portfolioLinks: [], embeds: [], trace: [] };
  return { url, kind: 'listing', findings: companies.map(finding), linkCount: 0, signedIn: false, ...nothing, ...more };
}

/** A run of one firm. Like a live page, each page has other bytes at each load unless `payload` is given. */
export function startRun(firmUrl = LISTING) {
  const runId = `run-${++loads}`;
  const save = async (reading, page = {}) => {
    wait(1000);
    const investorId = await investorIdFor(firmUrl);
    return savePage({ investorId, runId, reading, payload: `<p>load ${++loads}`, contentType: 'text/html', ...page });
  };
  const follow = (kind, url, found, finalUrl = url) =>
    save(readingOf(finalUrl, [found], { kind: 'company' }), { about: { kind, url } });
  return {
    runId,
    save,
    listing: (companies, url = firmUrl, page = {}) => save(readingOf(url, companies), page),
    companyPage: (url, found, finalUrl = url) => follow('company', url, found, finalUrl),
    companySite: (url, found) => follow('company-site', url, { method: 'harvested-external', chances: null, ...found }),
    async finish(complete = true, failures = []) {
      wait(1000);
      return finishCollection({ investorId: await investorIdFor(firmUrl), runId, complete, failures });
    },
  };
}

/** A complete collection of a listing of one page. */
export async function collect(companies, url = LISTING) {
  const run = startRun(url);
  await run.listing(companies);
  await run.finish();
  return run;
}

export async function command(name, input) {
  wait(1000);
  return runCommand({ name, input });
}

export const names = async (firm = FIRM) => (await holdingsOf(firm)).map(({ values }) => values.name);

/** The listed record of that name, with its sources and checks. */
export async function record(name, firm = FIRM) {
  const holding = (await holdingsOf(firm)).find(({ values }) => values.name === name);
  if (!holding) throw new Error(`${firm} has no record named ${name}`);
  const { sources, doubts, checks, parts, twinIds } = await holdingDetail(holding.id);
  return { ...holding, sources, doubts, checks, parts, twinIds };
}

export const checkNames = ({ checks }) => checks.map(({ name }) => name);
