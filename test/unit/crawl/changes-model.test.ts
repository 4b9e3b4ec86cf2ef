import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { runCommand } from '../../../lib/storage/commands';
import { changesSince } from '../../../lib/storage/history';
import { getInvestor } from '../../../lib/storage/investors';
import { fictionalCompanies } from '../../support/companies';
import { firmPage } from '../../support/firm-pages';
import { DAY, emptyStorage, useFreshStorage } from '../../support/records';
import { refresh, serve } from './worker-stand-in';

useFreshStorage();

const FIRM = 'larkfield.example';
const PORTFOLIO = `https://${FIRM}/portfolio`;
const PER_PAGE = 6;
const HISTORIES = Number(process.env.ASSAY_HISTORIES ?? 12);

const REAL_CHANGES = ['add', 'exit', 'rename', 'new website', 'drop', 'reorder', 'clock forward', 'clock back'];
const MISHAPS = ['failed', 'error page', 'blank', 'gate', 'cut', 'slow', 'reshuffled', 'filtered', 'filter set'];

const card = ({ name, website, industry, status }) =>
  `<li class="card"><h3>${name}</h3><span class="sector">${industry}</span> <span class="status">${status}</span>
<a href="${website}">Visit website</a></li>`;

/** A paginated portfolio, and a front page whose strip rotates. `trouble` spoils one run. */
class Site {
  companies = [];
  everListed = new Map();
  fresh = fictionalCompanies(200).values();
  trouble = undefined;
  requests = 0;

  constructor(size) {
    for (let count = 0; count < size; count++) this.change('add', count);
  }

  change(kind, pick) {
    const at = pick % (this.companies.length || 1);
    const company = this.companies[at];
    const { name, website, industry } = this.fresh.next().value;
    if (kind === 'add') this.companies.splice(at, 0, { name, website, industry, status: 'Active' });
    // A company that changes both its name and its website is another company to any reader.
    const isUnchanged = company && !company.isRebranded;
    if (kind === 'exit' && company) company.status = 'Exited';
    if (kind === 'rename' && isUnchanged) Object.assign(company, { name, isRebranded: true });
    if (kind === 'new website' && isUnchanged) Object.assign(company, { website, isRebranded: true });
    if (kind === 'drop' && this.companies.length > PER_PAGE + 4) this.companies.splice(at, 1);
    if (kind === 'reorder') this.companies.push(...this.companies.splice(0, at));
    if (kind.startsWith('clock')) vi.setSystemTime(Date.now() + (kind === 'clock back' ? -90 : 90) * DAY);
    for (const each of this.companies) this.everListed.set(each.name, each);
  }

  listing(companies, page, query = '') {
    const shown = companies.slice((page - 1) * PER_PAGE, page * PER_PAGE);
    const session = `PHPSESSID=${this.requests}`;
    const next =
      page * PER_PAGE < companies.length
        ? `<a rel="next" href="/portfolio?${query}page=${page + 1}&${session}">Next</a>`
        : '';
    const filters = '<p class="filters"><a href="/portfolio">All</a> <a href="/portfolio?sector=some">Some</a></p>';
    const list = `${query ? filters : ''}<ul>${shown.map(card).join('')}</ul><nav aria-label="Pagination">${next}</nav>`;
    return shown.length > 0 ? firmPage('Our portfolio', list) : undefined;
  }

  spoilt(page) {
    const { kind, isOnce } = this.trouble;
    const whole = this.listing(this.companies, page);
    if (isOnce || kind === 'slow' || kind === 'filtered') this.trouble = undefined;
    if (kind === 'failed') return { status: 500 };
    if (kind === 'slow') return { status: 408 };
    if (kind === 'error page') return firmPage('Our portfolio', '<p>Something went wrong.</p>');
    if (kind === 'blank') return firmPage('Our portfolio', '<ul></ul>');
    if (kind === 'gate')
      return firmPage('Before you continue', '<p>Are you a professional investor?</p><button>I confirm</button>');
    if (kind === 'cut') return whole.slice(0, whole.lastIndexOf('<h3>') + 7);
    if (kind === 'filtered') return whole.replace(card(this.hidden), '');
    const [shuffled] = fc.sample(fc.shuffledSubarray(this.companies, { minLength: this.companies.length }), {
      seed: this.requests,
      numRuns: 1,
    });
    return this.listing(shuffled, page);
  }

  respond = ({ pathname, searchParams }) => {
    this.requests++;
    const page = Number(searchParams.get('page') ?? 1);
    if (pathname === '/') {
      const strip = [0, 1, 2, 3, 4].map((offset) => this.companies[(this.requests + offset) % this.companies.length]);
      return firmPage(
        'Home',
        `<h2>Our portfolio</h2><ul>${strip.map(card).join('')}</ul>`,
        '<a href="/portfolio">Portfolio</a>',
      );
    }
    if (pathname !== '/portfolio') return undefined;
    if (searchParams.has('sector'))
      return this.listing(
        this.companies.filter((_, at) => at % 7 > 0),
        page,
        'sector=some&',
      );
    const isSpoilt =
      this.trouble && (this.trouble.page === page || (this.trouble.kind === 'reshuffled' && !this.trouble.isOnce));
    return isSpoilt ? this.spoilt(page) : this.listing(this.companies, page);
  };
}

/** An exited company's link may be its buyer's, so a new one is no change. */
const factsOf = ({ name, website, status }) =>
  status === 'Active' ? { name, website, status: 'active' } : { name, status: 'exited' };

/** Checks that a change is true, and applies it to `told`: the portfolio as Changes has told it so far. */
function tell(told, site, { kind, name, fields }) {
  const company = site.everListed.get(name);
  const says = `${kind} ${name} ${JSON.stringify(fields)}`;
  expect(site.companies.includes(company), says).toBe(kind !== 'removed');
  if (kind === 'removed') return told.delete(company);
  if (kind === 'added') {
    expect(told.has(company), says).toBe(false);
    return told.set(company, factsOf(company));
  }
  for (const { field, after } of fields) {
    expect(after, says).toBe(factsOf(company)[field]);
    expect(after, says).not.toBe(told.get(company)?.[field]);
    if (told.has(company)) told.get(company)[field] = after;
    if (after === 'exited') delete told.get(company)?.website;
  }
}

const round = fc.record({
  changes: fc.array(fc.tuple(fc.constantFrom(...REAL_CHANGES), fc.nat(99)), { maxLength: 4 }),
  trouble: fc.option(fc.record({ kind: fc.constantFrom(...MISHAPS), page: fc.nat(9), isOnce: fc.boolean() }), {
    freq: 4,
    nil: undefined,
  }),
  fromHome: fc.boolean(),
});
const QUIET = { changes: [], trouble: undefined, fromHome: false };

test('Changes tells what the site did and nothing else, and no short run is complete', async () => {
  const seen = { partial: 0, added: 0, exited: 0, changed: 0, removed: 0 };
  const history = async (size, rounds) => {
    await emptyStorage();
    const site = new Site(size);
    serve(site.respond);
    const heard = new Set();
    // Until one run has been whole, nothing is known to compare with, and the site stays as it is.
    let told = null;
    for (const { changes, trouble, fromHome } of [...rounds, QUIET]) {
      for (const [kind, pick] of told ? changes : []) site.change(kind, pick);
      const page = trouble && 1 + (trouble.page % Math.ceil(site.companies.length / PER_PAGE));
      // A filter that leaves no trace on the page can be noticed only by a company that is known.
      site.hidden = site.companies.slice((page - 1) * PER_PAGE, page * PER_PAGE).find((each) => told?.has(each));
      const isOnPage = trouble && trouble.kind !== 'filter set' && (trouble.kind !== 'filtered' || site.hidden);
      site.trouble = isOnPage ? { ...trouble, page } : undefined;
      const run = await refresh(
        trouble?.kind === 'filter set' ? `${PORTFOLIO}?sector=some` : fromHome ? `https://${FIRM}/` : PORTFOLIO,
      );

      if (run.outcome === 'complete') expect(run.found, JSON.stringify(trouble)).toBe(site.companies.length);
      else seen.partial++;
      if (!trouble) expect(run.outcome, run.cause).toBe('complete');
      if ((await getInvestor(FIRM)).heldDrop)
        await runCommand({ name: 'settleDrop', input: { investorId: FIRM, accept: true } });
      for (const change of (await changesSince()).filter(({ id }) => !heard.has(id))) {
        expect(told, `${change.kind} ${change.name}`).not.toBeNull();
        tell(told, site, change);
        heard.add(change.id);
        seen[change.kind]++;
      }
      if (trouble) continue;
      const truth = new Map(site.companies.map((company) => [company, factsOf(company)]));
      const byName = (portfolio) => [...portfolio.values()].sort((a, b) => a.name.localeCompare(b.name));
      told ??= truth;
      expect(byName(told)).toEqual(byName(truth));
    }
  };
  const rounds = fc.array(round, { minLength: 6, maxLength: 10 }).map(([first, ...rest]) => [first, QUIET, ...rest]);
  await fc.assert(fc.asyncProperty(fc.integer({ min: 11, max: 20 }), rounds, history), {
    seed: Number(process.env.ASSAY_SEED ?? 13),
    numRuns: HISTORIES,
    endOnFailure: true,
  });
  expect(Object.values(seen)).not.toContain(0);
}, 600_000);
