import type { Decision, Subject } from '../../model/decision';
import { FIELD_NAMES } from '../../model/fields';
import type { Join, JoinedSide } from '../../model/investor';
import type { Sighting } from '../../model/sighting';
import type { StoredRecord } from '../../model/stored-record';
import { groupBy } from '../../text/grouping';
import { seenIn } from '../checks/decision-checks';
import { identityText, isSubject } from '../identity/mentions';
import { resolveRecord } from '../resolve';

/** Gives what a subject is called after the re-reading: more than one thing where its sightings now differ. */
type Rename = <Named extends Subject>(subject: Named) => [Named, ...Named[]];

/** `successors` has each sighting of the firm that stays, with what it has become. */
export function renaming(successors: Map<Sighting, Sighting>): Rename {
  const byIdentity = groupBy(successors, ([old]) => [identityText(old.mark)]);
  return (subject) => {
    const meant = (byIdentity.get(identityText(subject.mark)) ?? []).filter(([old]) => isSubject(old, subject));
    const marks = new Map(meant.map(([, { mark }]) => [JSON.stringify(mark), mark]));
    const [first = subject, ...rest] = [...marks.values()].map((mark) => ({ ...subject, mark }));
    return [first, ...rest];
  };
}

const renamedRecord = <Former extends { subject: Subject }>(record: Former, rename: Rename): Former => ({
  ...record,
  subject: rename(record.subject)[0],
});

function renamed(decision: Decision, rename: Rename): Decision {
  if (decision.action === 'add') return decision;
  const [subject] = rename(decision.subject);
  if (decision.action === 'split') return { ...decision, subject, parts: decision.parts.flatMap(rename) };
  if (decision.action !== 'merge') return { ...decision, subject };
  const marks = decision.marks.flatMap((mark) => rename({ mark })).map(({ mark }) => mark);
  const records = decision.records?.map((record) => renamedRecord(record, rename));
  return { ...decision, subject, marks, ...(records && { records }) };
}

/** What undoing a join goes by, brought up to date with the new sightings. */
export function carryJoins(joins: Join[], successors: Map<Sighting, Sighting>): Join[] {
  const rename = renaming(successors);
  const ids = new Map([...successors].map(([old, { id }]) => [old.id, id]));
  const carry = (side: JoinedSide): JoinedSide => ({
    ...side,
    sightingIds: side.sightingIds.map((id) => ids.get(id) ?? id),
    records: side.records.map((record) => renamedRecord(record, rename)),
  });
  return joins.map((join) => ({ ...join, sides: [carry(join.sides[0]), carry(join.sides[1])] }));
}

/**
 * A record's decisions, as if they had been made on the new reading: about the names that it gives, and in sight of
 * its values. A field that the site had changed since the decision still differs from what the person saw.
 */
export function carryDecisions(before: StoredRecord, after: StoredRecord, rename: Rename): Decision[] {
  if (before.decisions.length === 0) return before.decisions;
  const [then, now] = [seenIn(resolveRecord(before)), seenIn(resolveRecord(after))];
  return before.decisions.map((old) => {
    const decision = renamed(old, rename);
    if (!('seen' in decision)) return decision;
    const seen = (decision.action === 'edit' ? [decision.field] : FIELD_NAMES).map((field) => [
      field,
      decision.seen[field] === then[field] ? now[field] : decision.seen[field],
    ]);
    return { ...decision, seen: Object.fromEntries(seen.filter(([, print]) => print)) };
  });
}
