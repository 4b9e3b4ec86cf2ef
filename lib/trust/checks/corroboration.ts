import type { Field } from '../../model/fields';
import type { State } from '../../model/record';
import { compareText } from '../../text/grouping';
import { webAddress } from '../../text/sites';
import { JOB_BOARD } from '../../vocabulary/hosts';
import { isRejected } from '../history/decisions';
import { isTitle, removedAtOf } from '../history/observations';
import { pageValue, type ResolvedRecord } from '../resolve';
import { agree, isCopied } from './agreement';
import { type CheckLog, originOf } from './log';
import { labelsOf } from './reading-checks';
import { SECOND_SOURCE } from './weights';

const CONFIRMABLE: Field[] = ['name', 'website', 'ceo', 'foundedYear', 'founders', 'location'];

const hostOf = ({ current }: ResolvedRecord): string => webAddress(current[0]?.url ?? '')?.hostname ?? '';

/** The other investors' records that are of this company and can be compared, in a fixed order. */
export function comparablePeers(record: ResolvedRecord, peers: ResolvedRecord[]): ResolvedRecord[] {
  const counts = ({ stored, method, values }: ResolvedRecord) =>
    stored.investorId !== record.stored.investorId &&
    method !== 'global-fallback-title' &&
    !isRejected(stored) &&
    !removedAtOf(stored.sightings) &&
    agree('name', values.name ?? '', record.values.name ?? '');
  return peers
    .filter(counts)
    .sort((a, b) => a.stored.firstSeenAt - b.stored.firstSeenAt || compareText(a.stored.id, b.stored.id));
}

/** Whether two investors' records come from one text, one list or one feed. */
function isOneSource(one: ResolvedRecord, other: ResolvedRecord): boolean {
  if (JOB_BOARD.test(hostOf(one)) && JOB_BOARD.test(hostOf(other))) return true;
  const shares = (part: 'checksum' | 'list') =>
    one.current.some(
      (mine) => mine.role === 'listing' && mine[part] && other.current.some((theirs) => theirs[part] === mine[part]),
    );
  if (shares('checksum')) return true;
  const [text, otherText] = [pageValue(one, 'description'), pageValue(other, 'description')];
  return (text && otherText && isCopied(text, otherText)) || (text === otherText && shares('list'));
}

/** A second source does not make up for a broken rule. */
const asCorroborated = ({ state }: CheckLog): { state: State } => ({
  state: state === 'machine_verified' ? 'multi_source_verified' : state,
});

function confirmedFacts({ values }: ResolvedRecord, valueOfOther: (field: Field) => string | undefined): Field[] {
  return CONFIRMABLE.filter((field) => {
    const [mine, theirs] = [values[field], valueOfOther(field)];
    return mine && theirs && agree(field, mine, theirs);
  });
}

function checkCompanySite(log: CheckLog, record: ResolvedRecord): void {
  const { current, values, fieldSightings } = record;
  const ownSite = current.find(({ role }) => role === 'company-site');
  if (!ownSite) return;
  const origin = originOf(ownSite);
  if (!agree('name', values.name ?? '', ownSite.mark.name)) {
    // A title is too often a slogan to count against the record.
    if (!isTitle(ownSite))
      log.lower('site-differs', `The company’s website calls itself “${ownSite.mark.name}”.`, origin);
    return;
  }
  const texts = (fieldSightings.description ?? []).filter(({ role }) => role !== 'company-site');
  if (texts.some((other) => isCopied(ownSite.values.description?.value ?? '', other.values.description?.value ?? ''))) {
    log.note('copied', 'The investor’s text is a copy of the company’s own, so the two count as one source.', origin);
    return;
  }
  // The site cannot confirm a value that was taken from it.
  const saidToo = (field: Field) => (fieldSightings[field]?.[0] === ownSite ? undefined : ownSite.values[field]?.value);
  const facts = confirmedFacts(record, (field) => (field === 'website' ? values.website : saidToo(field)));
  const sentence = `The company’s own site confirms the ${labelsOf(facts)}, but not this holding.`;
  log.support('site-agrees', facts, SECOND_SOURCE, sentence, origin, asCorroborated(log));
}

/** What independent sources confirm. Further investors add nothing once one agrees. */
export function corroborate(log: CheckLog, record: ResolvedRecord, peers: ResolvedRecord[]): void {
  checkCompanySite(log, record);
  const published = peers.filter(({ fieldSightings }) => fieldSightings.website);
  const peer = published.find((other) => !isOneSource(record, other)) ?? published[0];
  const sighting = peer?.fieldSightings.website?.[0];
  if (!peer || !sighting) return;
  const origin = { at: Math.max(peer.stored.firstSeenAt, record.stored.firstSeenAt), checksum: sighting.checksum };
  const other = peer.stored.investorId;
  if (isOneSource(record, peer)) {
    log.note(
      'copied',
      `${other} lists the company from the same text or feed, so the two count as one source.`,
      origin,
    );
    return;
  }
  const facts = confirmedFacts(record, (field) => pageValue(peer, field));
  const sentence = `Another investor, ${other}, confirms the company’s ${labelsOf(facts)}, but not this holding.`;
  log.support('investor-agrees', facts, SECOND_SOURCE, sentence, origin, asCorroborated(log));
}
