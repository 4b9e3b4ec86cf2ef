// @vitest-environment node
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { restoreBackup } from '../../../lib/exchange/backup/restore-backup';
import { writeBackup } from '../../../lib/exchange/backup/write-backup';
import { exportRecords } from '../../../lib/exchange/export';
import { causeKey } from '../../../lib/model/question';
import { db } from '../../../lib/storage/database';
import { holdingDetail } from '../../../lib/storage/holding-details';
import { getInvestor } from '../../../lib/storage/investors';
import { isListed } from '../../../lib/trust/history/decisions';
import { recordsWithRows, Words } from '../../support/decision-model';
import { loadProfile, saveProfile } from '../../support/profiles';
import { collect, command, company, useFreshStorage, wait } from '../../support/records';
import { rowsOf } from '../exchange/holdings';

/** `HISTORIES=300 SEED=2` searches further. */
const HISTORIES = Number(process.env.HISTORIES ?? 25);
const SEED = Number(process.env.SEED ?? 15);
const STEPS = 30;

const [ALDER, BIRCH] = ['alder.example', 'birch.example'];
const CEOS = ['Ida Voss', 'Per Ek', 'Mina Roth'];
const PLACES = ['Oslo', 'Bergen', 'Turku'];
const JOINED = { investorId: ALDER, otherId: BIRCH };

/** The firms share two companies and differ on a CEO. One lists two namesakes, and one a company with no link. */
const newSites = () => ({
  [ALDER]: [
    company('Brine', { ceo: CEOS[0] }),
    company('Tidal', { location: PLACES[0], industry: 'Contact', chances: { industry: 0.51 } }),
    company('Atlas'),
    company('Atlas', { website: 'https://atlasbio.example/' }),
    company('Fjord'),
  ],
  [BIRCH]: [company('Brine', { ceo: CEOS[1] }), company('Tidal'), { name: 'Dune' }],
});

const pick = (items, number) => items[number % items.length];

/** What a person sees of the records, less times and, where profiles are compared, ids. */
const view = async ({ ids = true } = {}) =>
  (await recordsWithRows()).map((record) => {
    const { id, investorId, rows, values, confidence, state, flags, rejected, removedAt, answers } = record;
    return {
      ...(ids && { id }),
      investorId,
      rows,
      values,
      confidence,
      state,
      flags,
      rejected,
      answers,
      removed: !!removedAt,
    };
  });

/** Runs a decision. `wordsOf` says what it promises. */
async function decide({ profile }, name, input, wordsOf) {
  const before = await view();
  const { decisionId } = await command(name, input);
  for (const word of wordsOf(decisionId))
    profile.words.say({ action: name, rows: word.record.rows, ...word, decisionId });
  profile.stack.push({ before, decisionId, undo: () => command('undo', { decisionId }) });
}

const verdict = (name) => (world, records, a, b) => {
  const chosen = [...new Set([pick(records, a), pick(records, b % 3 ? a : b)])];
  return decide(world, name, { ids: chosen.map(({ id }) => id) }, () => chosen.map((record) => ({ record })));
};

/** After these, an undo no longer leads back to a state that was seen before. */
function forgetStates({ stack }) {
  for (const step of stack) step.before = undefined;
}

const ACTIONS = {
  confirm: verdict('confirm'),
  reject: verdict('reject'),
  edit(world, records, a, b) {
    const [record, [field, values]] = [
      pick(records, a),
      pick(Object.entries({ ceo: CEOS, location: [...PLACES, ''] }), b),
    ];
    const value = pick(values, b >> 1);
    return decide(world, 'edit', { ids: [record.id], field, value }, () => [{ record, field, value }]);
  },
  keepCompany(world, records, a) {
    const record = pick(
      records.filter(({ rejected }) => !rejected),
      a,
    );
    return record && decide(world, 'confirmCompanies', { ids: [record.id] }, () => [{ record }]);
  },
  answerValue(world, records, a, b) {
    const cause = 'unsure-value industry';
    const record = records.find((each) => isListed(each) && each.concerns?.some((one) => causeKey(one) === cause));
    const [to, value] = a % 2 ? ['industry', 'Contact'] : [undefined, ''];
    const input = { ids: [record?.id], cause, to, isWhole: b % 2 === 0 };
    return record && decide(world, 'assign', input, () => [{ record, field: 'industry', value }]);
  },
  answerSameCompany(world, records, a) {
    const [record, other] = records.filter(({ values, rows }) => values.name === 'Tidal' && rows.length === 1);
    if (!other || record.investorId === other.investorId) return;
    const input = { ids: [record.id], otherIds: [other.id], same: a % 2 === 0 };
    return decide(world, 'sameCompany', input, () => [
      { record, rows: [...record.rows, ...other.rows], same: input.same },
    ]);
  },
  merge(world, records, a, b) {
    const record = pick(records, a);
    const others = records.filter(({ id, investorId }) => id !== record.id && investorId === record.investorId);
    const other = pick(others, b);
    const rows = [...record.rows, ...(other?.rows ?? [])];
    return other && decide(world, 'merge', { ids: [record.id, other.id] }, () => [{ record, rows }]);
  },
  async split(world, records, a, b) {
    const record = pick(
      records.filter(({ rows }) => rows.length > 1),
      a,
    );
    const { parts = [] } = record ? await holdingDetail(record.id) : {};
    if (parts.length > 1)
      await decide(world, 'split', { id: record.id, partIds: [pick(parts, b).id] }, () => [{ record }]);
  },
  add(world, records, a, b) {
    const { investorId } = pick(records, a);
    const input = { investorId, rows: [{ name: `Stealth ${world.typed++}x`, location: pick(PLACES, b) }] };
    return decide(world, 'addRecords', input, (id) => [{ action: 'add', record: {}, rows: [`typed ${id}`] }]);
  },
  async join({ profile }) {
    if (!(await db.investors.get(BIRCH)) || !(await getInvestor(ALDER))) return;
    const before = await view();
    await command('joinInvestors', JOINED);
    profile.stack.push({ before, undo: () => command('separateInvestors', JOINED) });
  },
  async undo({ profile, seen }) {
    const step = profile.stack.pop();
    if (!step) return;
    const isOpen = [...profile.words.known].some(
      (word) => word.decisionId === step.decisionId && !profile.words.undone.has(word),
    );
    if (step.decisionId && !isOpen) return;
    await step.undo();
    profile.words.undo((word) => word.decisionId === step.decisionId);
    if (step.before) {
      expect(await view()).toEqual(step.before);
      seen.undos++;
    } else forgetStates(profile);
  },
  async refresh({ profile, sites }, _, a, b) {
    const firm = pick([ALDER, BIRCH], a);
    if (b % 2) pick(sites[firm], b >> 1).location = pick(PLACES, a >> 1);
    // One company comes and goes.
    await collect(
      sites[firm].filter(({ name }) => name !== 'Fjord' || b % 5),
      `https://${firm}/portfolio`,
    );
    forgetStates(profile);
  },
  async changeSeats(world) {
    world.profile.tables = await saveProfile();
    [world.profile, world.colleague] = [world.colleague, world.profile];
    await loadProfile(world.profile.tables);
  },
  async restoreColleagues({ profile, colleague, seen }) {
    const [ownTables, ownBackup] = [await saveProfile(), await writeBackup()];
    await loadProfile(colleague.tables);
    const backup = await writeBackup();
    await restoreBackup(ownBackup);
    const otherWayRound = await view({ ids: false });
    await loadProfile(ownTables);
    await restoreBackup(backup);
    expect(await view({ ids: false })).toEqual(otherWayRound);
    const once = [await view(), await db.changes.toArray()];
    await restoreBackup(backup);
    expect([await view(), await db.changes.toArray()]).toEqual(once);
    profile.words.learnFrom(colleague.words);
    forgetStates(profile);
    seen.restores++;
  },
};

/** An exported row less its times, its scores and what is said of its change. */
const lasting = (row) => ({
  ...Object.fromEntries(
    Object.entries(row).filter(([header]) => !/_at$|^change|^(?:confidence|completeness|badge)$/.test(header)),
  ),
  removed: row.removed_at !== '',
});

/** Applies "changes since the last export" to the table that this person keeps, which must then equal a full export. */
async function keepUpTable({ profile: { table }, seen }) {
  const changes = await exportRecords({ format: 'csv', since: 'last-export' });
  await changes.noteDelivery({ setApart: false });
  for (const row of await rowsOf(changes.file)) {
    if (row.change === 'gone') {
      expect(table.delete(row.record_id)).toBe(true);
      seen.goneRows++;
    } else {
      expect(lasting(row)).not.toEqual(table.get(row.record_id));
      table.set(row.record_id, lasting(row));
    }
  }
  // This one is never delivered, so it must not count as an export.
  const full = await rowsOf((await exportRecords({ format: 'csv' })).file);
  expect(table).toEqual(new Map(full.map((row) => [row.record_id, lasting(row)])));
  seen.exports++;
}

const WEIGHTS = {
  confirm: 4,
  reject: 4,
  edit: 5,
  keepCompany: 2,
  answerValue: 3,
  answerSameCompany: 3,
  merge: 3,
  split: 3,
  add: 1,
  join: 1,
  undo: 7,
  refresh: 2,
  changeSeats: 4,
  restoreColleagues: 2,
};
const action = fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name)));
const history = fc.array(fc.tuple(action, fc.nat(59), fc.nat(59)), { maxLength: STEPS, size: 'max' });

async function newProfile(sites) {
  await loadProfile();
  for (const [firm, companies] of Object.entries(sites)) await collect(companies, `https://${firm}/portfolio`);
  return { words: new Words(), stack: [], table: new Map(), tables: await saveProfile() };
}

useFreshStorage();

test('in two profiles that exchange backups, undo restores, nothing vanishes unflagged, order does not matter, and exported changes add up', {
  timeout: HISTORIES * 30_000,
}, async () => {
  const seen = { steps: 0, undos: 0, restores: 0, flagged: 0, exports: 0, goneRows: 0 };
  const property = fc.asyncProperty(fc.noBias(history), async (steps) => {
    const sites = newSites();
    const world = { sites, seen, typed: 0, colleague: await newProfile(sites), profile: await newProfile(sites) };
    for (const [name, a, b] of [...steps, ['restoreColleagues']]) {
      wait(1000);
      await ACTIONS[name](world, await recordsWithRows(), a, b);
      seen.flagged += await world.profile.words.expectNoneVanished();
      if (name === 'restoreColleagues' || (a + b) % 3 === 0) await keepUpTable(world);
      else if ((a + b) % 7 === 0) await (await exportRecords({ format: 'tsv' })).noteDelivery({ setApart: false });
      seen.steps++;
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: HISTORIES });
  if (process.env.HISTORIES) console.log(seen);
  expect(Object.entries(seen).filter(([, count]) => count === 0)).toEqual([]);
});
