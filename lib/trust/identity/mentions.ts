import type { Decision, DecisionOf, Subject } from '../../model/decision';
import type { IdentityKey, Sighting } from '../../model/sighting';
import type { StoredRecord } from '../../model/stored-record';
import { fingerprint } from '../../text/fingerprint';
import { mapDefined } from '../../text/grouping';
import { nameKey, stemOf } from '../../text/names';
import { activeDecisions, knew } from '../history/decisions';
import { isTitle } from '../history/observations';
import { identify, type Mention, preferred } from './identify';

/** A mention with the sighting or addition that made it. One with neither is an identity key that a merge keeps. */
export interface OwnedMention extends Mention {
  sighting?: Sighting;
  addition?: Decision;
}

export const identityText = ({ name, site, page }: IdentityKey): string =>
  `${nameKey(name)} ${site ?? ''} ${page ?? ''}`;

export const isSubject = (mention: Pick<Mention, 'mark' | 'source'>, { mark, source, exact }: Subject): boolean =>
  (source === undefined || source === mention.source) &&
  (!exact || mark.name === mention.mark.name) &&
  identityText(mark) === identityText(mention.mark);

/** Whether a page or a person states the mention. The others are kept only by a merge. */
export const isStated = ({ sighting, addition }: OwnedMention): boolean => Boolean(sighting ?? addition);

/** People and listings rank first, then company pages, then titles. A company's own site adds to a record, and is no mention. */
export function mentionsIn(stored: Pick<StoredRecord, 'sightings' | 'decisions'>): OwnedMention[] {
  const seen = stored.sightings
    .filter(({ role }) => role !== 'company-site')
    .map((sighting) => {
      const { mark, source, role, firstCollectedAt: from, collectedAt: to } = sighting;
      return { mark, source, rank: isTitle(sighting) ? 2 : Number(role !== 'listing'), from, to, sighting };
    });
  const timeless = { rank: 0, from: Infinity, to: -Infinity };
  const said = activeDecisions(stored, 'add', 'merge').flatMap((decision): OwnedMention[] =>
    decision.action === 'add'
      ? [{ ...timeless, mark: decision.subject.mark, source: decision.id, addition: decision }]
      : decision.marks.map((mark) => ({ ...timeless, mark })),
  );
  return [...seen, ...said];
}

/** Mentions that share none of these keys have no bearing on each other. */
export function lookupKeysOf({ name, link, site = link, page }: Partial<IdentityKey>): string[] {
  const keys = [name && `name ${stemOf(name)}`, site && `site ${site}`, page && `page ${page}`];
  return mapDefined(keys, (key) => (key ? fingerprint(key) : undefined));
}

export function lookupKeysOfRecord(stored: StoredRecord): string[] {
  const mentions = mentionsIn(stored);
  const names = preferred(mentions, 'name').map((name) => ({ name }));
  const marks = [...names, ...mentions.map(({ mark: { site, link, page } }) => ({ site, link, page }))];
  return [...new Set(marks.flatMap(lookupKeysOf))];
}

/** A merge of one of two namesakes that a person had split leaves the other alone. */
function withoutSplitNamesakes(companies: OwnedMention[][], { marks, records = [] }: DecisionOf<'merge'>) {
  const chosen = companies.filter((company) =>
    company.some((mention) => records.some(({ subject }) => isSubject(mention, { ...subject, exact: true }))),
  );
  const unplaced = marks.filter((mark) => !chosen.flat().some((mention) => isSubject(mention, { mark })));
  return companies.filter(
    (company) =>
      chosen.includes(company) || company.some((mention) => unplaced.some((mark) => isSubject(mention, { mark }))),
  );
}

/** Merges and splits as they were made, except that a split cannot take back a merge that its maker did not know. */
function regroupings(decisions: Decision[]): DecisionOf<'merge' | 'split'>[] {
  const all = activeDecisions({ decisions }, 'merge', 'split');
  const merges = all.filter(({ action }) => action === 'merge');
  const first = all.filter((each) => each.action === 'split' && !merges.some((merge) => knew(each, merge)));
  return [...new Set([...first, ...all])];
}

/** The companies among the mentions, after people's merges and splits. */
export function companiesAmong(mentions: OwnedMention[], decisions: Decision[]): OwnedMention[][] {
  let companies = identify(mentions);
  for (const decision of regroupings(decisions)) {
    const subjects = decision.action === 'merge' ? decision.marks.map((mark) => ({ mark })) : decision.parts;
    const names = new Set(subjects.map(({ mark }) => nameKey(mark.name)));
    const meant = (mention: OwnedMention) =>
      names.has(nameKey(mention.mark.name)) && subjects.some((subject) => isSubject(mention, subject));
    const named = companies.filter((company) => company.some(meant));
    const touched = decision.action === 'merge' ? withoutSplitNamesakes(named, decision) : named;
    const remade =
      decision.action === 'merge'
        ? [touched.flat()]
        : [...touched.map((company) => company.filter((mention) => !meant(mention))), touched.flat().filter(meant)];
    companies = [...companies.filter((company) => !touched.includes(company)), ...remade];
  }
  return companies.filter((company) => company.some(isStated));
}
