import type { Field } from '../model/fields';
import { sameSite } from '../model/hosts';
import type { Sighting } from '../model/sighting';
import { agree, isCopied } from './agreement';
import { isRejected } from './decisions';
import { compareText } from './groups';
import { type Ledger, occasionOf } from './ledger';
import { labelOf } from './page-checks';
import { givenAt, type Profile, pageValue } from './profile';
import { webAddress } from './sites';

/** Facts about a company that have one right value. */
const SHOULD_AGREE: Field[] = ['ceo', 'foundedYear'];
const CONFIRMABLE: Field[] = ['name', 'website', ...SHOULD_AGREE, 'founders', 'location'];
/** Investors' job boards are run by a few vendors, each from one company database. */
const JOB_BOARD = /^(?:jobs?|careers?|talent|portfoliojobs)\.|\.(?:getro|consider)\.com$/;

/** Another source's value for a fact on which sources should agree. */
export interface Contradiction {
  field: Field;
  value: string;
  /** Who says so, and where. A colleague's correction at another investor has no sighting. */
  source: string;
  sighting?: Sighting;
  at: number;
}

const hostOf = ({ current }: Profile): string => webAddress(current[0]?.url ?? '')?.hostname ?? '';
const listOf = (fields: Field[]): string => new Intl.ListFormat('en-GB').format(fields.map(labelOf));

/** The other investors' records that are of this company and worth hearing, in a fixed order. */
export function credible(profile: Profile, peers: Profile[]): Profile[] {
  const counts = ({ dossier, method, values }: Profile) =>
    dossier.investorId !== profile.dossier.investorId &&
    method !== 'global-fallback-title' &&
    !isRejected(dossier) &&
    agree('name', values.name ?? '', profile.values.name ?? '');
  return peers
    .filter(counts)
    .sort((a, b) => a.dossier.firstSeenAt - b.dossier.firstSeenAt || compareText(a.dossier.id, b.dossier.id));
}

/** Whether two investors' records come from one text, one list or one feed. */
function isOneSource(one: Profile, other: Profile): boolean {
  const [a, b] = [hostOf(one), hostOf(other)];
  if (JOB_BOARD.test(a) && JOB_BOARD.test(b) && !sameSite(a, b)) return true;
  const shares = (part: 'checksum' | 'list') =>
    one.current.some(
      (mine) => mine.role === 'listing' && mine[part] && other.current.some((theirs) => theirs[part] === mine[part]),
    );
  if (shares('checksum')) return true;
  const [text, otherText] = [pageValue(one, 'description'), pageValue(other, 'description')];
  return (text && otherText && isCopied(text, otherText)) || (text === otherText && shares('list'));
}

function checkCompanySite(ledger: Ledger, profile: Profile, promote: () => { state?: 'multi_source_verified' }): void {
  const { current, values, witnesses } = profile;
  const home = current.find(({ role }) => role === 'company-site');
  if (!home) return;
  const text = home.values.description?.value ?? '';
  if (!agree('name', values.name ?? '', home.mark.name)) {
    // A title is too often a slogan to count against the record.
    if (home.method === 'global-fallback-title') return;
    ledger.move('site-differs', `The company’s website calls itself “${home.mark.name}”.`, occasionOf(home));
  } else if (
    witnesses.description?.some(
      (other) => other.role !== 'company-site' && isCopied(text, other.values.description?.value ?? ''),
    )
  ) {
    ledger.note(
      'copied',
      'The investor’s text is a copy of the company’s own, so the two count as one source.',
      occasionOf(home),
    );
  } else {
    const confirms = (field: Field) =>
      field === 'name' ||
      field === 'website' ||
      (witnesses[field]?.[0] !== home && agree(field, values[field] ?? '-', home.values[field]?.value ?? '?'));
    const facts = CONFIRMABLE.filter(
      (field) => values[field] && (field === 'website' || home.values[field]) && confirms(field),
    );
    ledger.move(
      'site-agrees',
      `The company’s own site confirms the ${listOf(facts)}, but not this holding.`,
      occasionOf(home),
      promote(),
    );
  }
}

/** What independent sources confirm. Further investors add nothing once one agrees. */
export function corroborate(ledger: Ledger, profile: Profile, peers: Profile[]): void {
  const promote = () => (ledger.state === 'machine_verified' ? { state: 'multi_source_verified' as const } : {});
  checkCompanySite(ledger, profile, promote);
  const published = peers.filter(({ witnesses }) => witnesses.website);
  const peer = published.find((other) => !isOneSource(profile, other)) ?? published[0];
  const sighting = peer?.witnesses.website?.[0];
  if (!peer || !sighting) return;
  const occasion = { at: Math.max(peer.dossier.firstSeenAt, profile.dossier.firstSeenAt), checksum: sighting.checksum };
  const other = peer.dossier.investorId;
  if (isOneSource(profile, peer)) {
    ledger.note(
      'copied',
      `${other} lists the company from the same text or feed, so the two count as one source.`,
      occasion,
    );
    return;
  }
  const facts = CONFIRMABLE.filter((field) => {
    const [mine, theirs] = [profile.values[field], peer.values[field]];
    return mine && theirs && agree(field, mine, theirs);
  });
  ledger.move(
    'investor-agrees',
    `Another investor, ${other}, confirms the company’s ${listOf(facts)}, but not this holding.`,
    occasion,
    promote(),
  );
}

/** Every value of another page or investor that cannot be true together with the one in force. */
export function contradictionsOf(profile: Profile, peers: Profile[]): Contradiction[] {
  return SHOULD_AGREE.flatMap((field) => {
    const held = profile.values[field];
    if (!held || profile.corrections[field]) return [];
    const ofPages = (profile.witnesses[field] ?? []).map((sighting) => ({
      value: sighting.values[field]?.value,
      source: sighting.role === 'company-site' ? 'The company’s own site' : 'Another page of this investor',
      sighting,
      at: sighting.firstSeenAt,
    }));
    const ofPeers = peers.map((peer) => ({
      value: peer.values[field],
      source: `Another investor, ${peer.dossier.investorId},`,
      sighting: peer.corrections[field] ? undefined : peer.witnesses[field]?.[0],
      at: givenAt(peer, field),
    }));
    return [...ofPages, ...ofPeers].flatMap(({ value, at, ...said }) =>
      value && !agree(field, held, value) ? [{ ...said, field, value, at: Math.max(at, givenAt(profile, field)) }] : [],
    );
  });
}
