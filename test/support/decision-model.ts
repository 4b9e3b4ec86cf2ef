import { expect } from 'vitest';
import { linkCompanies } from '../../lib/companies/link';
import { allHoldings, reviewQueue } from '../../lib/storage/holdings';
import { allStoredRecords } from './stored-records';

const CONFLICT_FLAGS = ['conflicting-edits', 'opposing-decisions'];
const rowOf = ({ url, mark }) => `${new URL(url).host} ${mark.site ?? mark.name}`;

/** Each record with its `rows`: the listing rows and typed companies that it is made of, named alike in all profiles. */
export async function recordsWithRows() {
  const stored = new Map((await allStoredRecords()).map((each) => [each.id, each]));
  const records = (await allHoldings()).map((holding) => {
    const { sightings, decisions } = stored.get(holding.id);
    const typed = decisions.filter(({ action, undoneAt }) => action === 'add' && !undoneAt);
    const rows = [...new Set([...sightings.map(rowOf), ...typed.map(({ id }) => `typed ${id}`)])].sort();
    return { ...holding, rows };
  });
  return records.sort((a, b) => a.rows.join().localeCompare(b.rows.join()));
}

const overlap = (one, other) => one.some((row) => other.includes(row));

const hasValue = (records, { field, value }) => records.some(({ values }) => (values[field] ?? '') === value);

/** What one person's word promises of the records that have its rows. */
const HOLDS = {
  reject: (records) => records.some(({ rejected }) => rejected),
  confirm: (records) => records.some(({ rejected }) => !rejected),
  add: (records) => records.some(({ rejected }) => !rejected),
  confirmCompanies: (records) => records.some(({ rejected }) => !rejected),
  edit: hasValue,
  assign: hasValue,
  sameCompany(records, { same }) {
    const [one, other] = linkCompanies(records);
    // The answer is about two firms' records, and has nothing to say once they are one firm's or one is rejected.
    if (!other || one.investorId === other.investorId || one.rejected || other.rejected) return true;
    return (one.companyId === other.companyId) === same;
  },
  merge: (records) => records.length === 1,
  split: (records) => records.length > 1,
};

/** Whether a word takes the place of an earlier one that its speaker knew. */
function overrules(word, earlier) {
  const sameCompany = earlier.field === 'ceo' && word.record.companyId === earlier.record.companyId;
  if (!sameCompany && !overlap(word.rows, earlier.rows)) return false;
  if (earlier.action === 'edit') {
    if (word.action === 'confirm') return (word.record.values[earlier.field] ?? '') !== earlier.value;
    return word.action === 'edit' && word.field === earlier.field;
  }
  if (earlier.action === 'sameCompany') return word.action === earlier.action || word.action === 'confirm';
  if (earlier.action === 'assign') return word.action === earlier.action || word.action === 'confirm';
  const opposite = {
    confirmCompanies: 'reject',
    reject: 'confirm',
    confirm: 'reject',
    add: 'reject',
    merge: 'split',
    split: 'merge',
  };
  return word.action === opposite[earlier.action];
}

/** What people have said in one profile, kept without any of the product's rules for pooling. */
export class Words {
  known = new Set();
  undone = new Set();

  /** `word` has an `action`, the `record` as the person saw it, its `rows` and, for an edit, a `field` and `value`. */
  say(word) {
    this.known.add({ ...word, overruled: [...this.known].filter((earlier) => overrules(word, earlier)) });
  }

  undo(isMeant) {
    for (const word of this.known) if (isMeant(word)) this.undone.add(word);
  }

  learnFrom(other) {
    this.known = new Set([...this.known, ...other.known]);
    this.undone = new Set([...this.undone, ...other.undone]);
  }

  /** Every word that stands is in force, or its record is flagged and waits for review. Gives how many were flagged. */
  async expectNoneVanished() {
    const [records, queue] = [await recordsWithRows(), await reviewQueue()];
    const active = [...this.known].filter((word) => !this.undone.has(word));
    const isOpen = ({ id, flags, rejected, removedAt }, { action }) =>
      (overlap(flags, CONFLICT_FLAGS) &&
        (removedAt || queue.some(({ rows }) => rows.some(({ holding }) => holding.id === id)))) ||
      (rejected && ['edit', 'assign', 'split'].includes(action));
    let flagged = 0;
    for (const word of active.filter((each) => !active.some(({ overruled }) => overruled.includes(each)))) {
      const about = records.filter(({ rows }) => overlap(rows, word.rows));
      // Undoing the addition of a typed company takes along what was said of it.
      const wasWithdrawn = [...this.undone].some(({ action, rows }) => action === 'add' && overlap(rows, word.rows));
      if (wasWithdrawn || HOLDS[word.action](about, word)) continue;
      const isFlagged = about.some((record) => isOpen(record, word));
      expect(isFlagged, `${word.action} of ${word.rows} ${word.field ?? ''} vanished`).toBe(true);
      flagged++;
    }
    return flagged;
  }
}
