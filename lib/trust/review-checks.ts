import type { Decision, DecisionOf } from '../model/decision';
import { type ByField, FIELD_NAMES, type Field } from '../model/fields';
import type { Flag } from '../model/record';
import { standing } from './decisions';
import { fingerprint } from './fingerprint';
import type { Ledger } from './ledger';
import { labelOf } from './page-checks';
import { type Profile, pageValue } from './profile';

/** Where a person's verdict leaves confidence. */
const CONFIRMED = 99;
const LIST_CONFIRMED = 88;
export const REJECTED = 1;

const ACTION_WORDS: Record<Decision['action'], string> = {
  confirm: 'confirmation',
  'confirm-list': 'confirmation of the list',
  reject: 'rejection',
  edit: 'edit',
  add: 'addition',
  merge: 'merge',
  split: 'split',
};

const printOf = (value = ''): string => value && fingerprint(value).slice(0, 7);

/** What the pages say of these fields now, to tell later whether they have changed. */
export function seenIn(profile: Profile, fields: Field[] = FIELD_NAMES): ByField<string> {
  return Object.fromEntries(
    fields.map((field) => [field, printOf(pageValue(profile, field))]).filter(([, print]) => print),
  );
}

function sentenceOfEdit({ field, value, was }: DecisionOf<'edit'>): string {
  if (!value) return `A person cleared the ${labelOf(field)}, which was “${was}”.`;
  return was
    ? `A person changed the ${labelOf(field)} from “${was}” to “${value}”.`
    : `A person set the ${labelOf(field)} to “${value}”.`;
}

/** People's decisions in their order. Edits count once a field, however often it is changed. */
export function checkDecisions(ledger: Ledger, { dossier }: Profile): void {
  const edited = new Set<Field>();
  for (const decision of standing(dossier)) {
    const occasion = { at: decision.at, decisionId: decision.id };
    const confirm = (name: string, least: number, sentence: string) =>
      ledger.set(name, Math.max(least, ledger.confidence), sentence, occasion, {
        outcome: 'passed',
        state: 'human_reviewed',
      });
    switch (decision.action) {
      case 'confirm':
        confirm('confirmed', CONFIRMED, 'A person confirmed the record.');
        break;
      case 'add':
        confirm('added', ledger.table.starts.manual, 'A person added the company by hand.');
        break;
      case 'confirm-list':
        if (ledger.state !== 'disputed')
          confirm('list-confirmed', LIST_CONFIRMED, 'A person checked a sample and confirmed the whole list.');
        break;
      case 'reject':
        ledger.set('rejected', REJECTED, 'A person rejected the record.', occasion, {
          outcome: 'failed',
          state: 'disputed',
        });
        break;
      case 'edit':
        if (edited.has(decision.field)) ledger.note('edited', sentenceOfEdit(decision), occasion);
        else ledger.move('edited', sentenceOfEdit(decision), occasion);
        edited.add(decision.field);
        break;
      case 'merge':
        ledger.move('merged', 'A person merged records of this company.', occasion);
        break;
      case 'split':
        ledger.move('split', 'A person split this company from another.', occasion);
        break;
    }
  }
}

/** The fields on which the pages no longer say what they said when a person last decided. */
function changedSince(profile: Profile): Field[] {
  const decisions = standing(profile.dossier, 'confirm', 'confirm-list', 'edit');
  if (decisions.length === 0) return [];
  return FIELD_NAMES.filter((field) => {
    const decision = decisions.findLast((each) => each.action !== 'edit' || each.field === field);
    const witness = profile.witnesses[field]?.[0];
    if (!decision || !witness || witness.firstSeenAt <= decision.at) return false;
    const [now, then] = [pageValue(profile, field), decision.seen[field]];
    if (now === profile.corrections[field]?.[0]?.value || printOf(now) === then) return false;
    // A crawl that fills an empty field changes nothing that the person saw, but an exit is news.
    return then !== undefined || decision.action === 'edit' || now === 'exited';
  });
}

/** Fields whose latest edit was made without sight of the one before, as happens when colleagues pool their work. */
function editedTwice({ dossier }: Profile): Field[] {
  const confirmedAt = standing(dossier, 'confirm').at(-1)?.at ?? 0;
  const edits = standing(dossier, 'edit', 'add');
  return FIELD_NAMES.filter((field) => {
    const [earlier, later] = edits
      .filter((edit) => (edit.action === 'add' ? edit.values[field] : edit.field === field))
      .slice(-2);
    if (earlier?.action !== 'edit' || later?.action !== 'edit' || later.at <= confirmedAt) return false;
    return later.was !== earlier.value && later.value !== earlier.value;
  });
}

/** What sends a record back to review after a person has decided. Returns the flags that it raises. */
export function checkSinceDecisions(ledger: Ledger, profile: Profile): Flag[] {
  const flags: Flag[] = [];
  const changed = changedSince(profile);
  const witness = changed[0] && profile.witnesses[changed[0]]?.[0];
  if (witness) {
    const sentence = `Since a person decided, the source has changed: ${changed.map(labelOf).join(', ')}.`;
    ledger.move('source-changed', sentence, { at: witness.firstSeenAt, checksum: witness.checksum });
    flags.push('source-changed');
  }
  if (profile.dossier.decisions.length > 1 && editedTwice(profile).length > 0) flags.push('conflicting-edits');
  return flags;
}

export function noteUndone(ledger: Ledger, { dossier }: Profile): void {
  for (const { action, undoneAt } of dossier.decisions) {
    if (undoneAt) ledger.note('undone', `A person’s ${ACTION_WORDS[action]} was undone.`, { at: undoneAt });
  }
}
