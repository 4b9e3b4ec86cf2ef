import type { Field } from '../model/fields';
import { compareText } from '../model/groups';
import type { State } from '../model/record';
import { agree, isCopied } from './agreement';
import { isRejected } from './decisions';
import { type Ledger, occasionOf } from './ledger';
import { isTitle } from './observations';
import { labelOf } from './page-checks';
import { type Profile, pageValue } from './profile';
import { webAddress } from './sites';

const CONFIRMABLE: Field[] = ['name', 'website', 'ceo', 'foundedYear', 'founders', 'location'];
/** Investors' job boards are run by a few vendors, each from one company database. */
const JOB_BOARD = /^(?:jobs?|careers?|talent|portfoliojobs)\.|\.(?:getro|consider)\.com$/;

const AND = new Intl.ListFormat('en-GB');

const hostOf = ({ current }: Profile): string => webAddress(current[0]?.url ?? '')?.hostname ?? '';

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
const promotion = ({ state }: Ledger): { state: State } => ({
  state: state === 'machine_verified' ? 'multi_source_verified' : state,
});

function confirmedFacts({ values }: Profile, valueOfOther: (field: Field) => string | undefined): string {
  const facts = CONFIRMABLE.filter((field) => {
    const [mine, theirs] = [values[field], valueOfOther(field)];
    return mine && theirs && agree(field, mine, theirs);
  });
  return AND.format(facts.map(labelOf));
}

function checkCompanySite(ledger: Ledger, profile: Profile): void {
  const { current, values, witnesses } = profile;
  const home = current.find(({ role }) => role === 'company-site');
  if (!home) return;
  const occasion = occasionOf(home);
  if (!agree('name', values.name ?? '', home.mark.name)) {
    // A title is too often a slogan to count against the record.
    if (!isTitle(home))
      ledger.move('site-differs', `The company’s website calls itself “${home.mark.name}”.`, occasion);
    return;
  }
  const texts = (witnesses.description ?? []).filter(({ role }) => role !== 'company-site');
  if (texts.some((other) => isCopied(home.values.description?.value ?? '', other.values.description?.value ?? ''))) {
    ledger.note(
      'copied',
      'The investor’s text is a copy of the company’s own, so the two count as one source.',
      occasion,
    );
    return;
  }
  // What the site alone gave, it does not confirm.
  const saidToo = (field: Field) => (witnesses[field]?.[0] === home ? undefined : home.values[field]?.value);
  const facts = confirmedFacts(profile, (field) => (field === 'website' ? values.website : saidToo(field)));
  const sentence = `The company’s own site confirms the ${facts}, but not this holding.`;
  ledger.move('site-agrees', sentence, occasion, promotion(ledger));
}

/** What independent sources confirm. Further investors add nothing once one agrees. */
export function corroborate(ledger: Ledger, profile: Profile, peers: Profile[]): void {
  checkCompanySite(ledger, profile);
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
  const facts = confirmedFacts(profile, (field) => peer.values[field]);
  const sentence = `Another investor, ${other}, confirms the company’s ${facts}, but not this holding.`;
  ledger.move('investor-agrees', sentence, occasion, promotion(ledger));
}
