import { FLAGS, type Flag } from '../model/record';
import type { SignalName } from '../model/signals';
import { standing } from './decisions';
import type { Ledger } from './ledger';
import { isCompanyPage } from './observations';
import { labelOf } from './page-checks';
import { givenAt, type Profile } from './profile';
import { validate } from './validation';

/** Returns the flags that are still open. A person who confirms a record closes those that it had then. */
export function checkRules(ledger: Ledger, profile: Profile, now: number): Flag[] {
  const { values, dossier, current, method } = profile;
  const at = Math.max(
    dossier.firstSeenAt,
    ...current.filter(({ role }) => role !== 'company-site').map((each) => each.firstSeenAt),
  );
  const confirmedAt = standing(dossier, 'confirm').at(-1)?.at ?? -1;
  const open: Flag[] = [];
  const violations = validate(values, now);
  for (const { flag, field } of violations) {
    ledger.move('rule-flagged', `${FLAGS[flag]} (${labelOf(field)}: ${values[field]}).`, {
      at: givenAt(profile, field),
    });
    if (givenAt(profile, field) > confirmedAt) open.push(flag);
  }
  if (dossier.neighbours?.twinIds.length && standing(dossier, 'confirm', 'split').length === 0) {
    ledger.move('rule-flagged', `${FLAGS['probable-duplicate']}.`, { at });
    open.push('probable-duplicate');
  }
  if (!values.name || !(values.website || values.detailUrl || current.some(isCompanyPage))) {
    ledger.move('no-link', `${FLAGS.incomplete}.`, { at });
    open.push('incomplete');
    const had = (check: SignalName) => ledger.checks.some(({ name }) => name === check);
    if (had('single-witness') && (had('list-doubtful') || had('off-template'))) {
      ledger.move(
        'unsupported',
        'The row or its list is in doubt, and no link or second witness says that this is a company.',
        { at },
      );
    }
  }
  if (open.length === 0 && violations.length === 0 && method !== 'global-fallback-title') {
    ledger.move(
      'rules-passed',
      'Its values pass every rule.',
      { at },
      { outcome: 'passed', state: 'machine_verified' },
    );
  }
  return [...new Set(open)];
}
