import type { Sighting } from '../model/sighting';
import { nameKey, squash } from '../model/text';
import { type Ledger, occasionOf } from './ledger';
import type { Profile } from './profile';

const WENT_PUBLIC = /\b(?:ipo|public|listed|nasdaq|nyse)/i;
const SOLD = /exit|reali[sz]ed|former|sold|acquired/i;

/** Whether the name is all of its quote, or else all of the domain or of the last part of its page's address. */
function isSpelledOut({ values: { name }, mark: { site = '', page = '' } }: Sighting): boolean {
  const spellings = [name?.receipt.quote ?? '', site, site.split('.')[0] ?? '', page.split('/').at(-1) ?? ''].map(
    squash,
  );
  return spellings.includes(squash(name?.value ?? '')) || spellings.includes(nameKey(name?.value ?? ''));
}

/** What the quoted words say of how far their values had to be inferred. */
export function checkWording(ledger: Ledger, { witnesses, corrections, values, current }: Profile): void {
  const [namer] = witnesses.name ?? [];
  // It takes back what agreeing witnesses gave. A name without them has been marked down already.
  const isWitnessed = namer?.signals.some(({ name }) => name === 'witnesses-agree');
  if (namer && isWitnessed && !corrections.name && !witnesses.name?.some(isSpelledOut)) {
    ledger.move(
      'name-cut-out',
      'The name was cut out of a longer text, and no link spells exactly that.',
      occasionOf(namer),
    );
  }
  const [exit] = values.status === 'exited' && !corrections.status ? (witnesses.status ?? []) : [];
  const quote = exit?.values.status?.receipt.quote ?? '';
  if (exit && WENT_PUBLIC.test(quote) && !SOLD.test(quote)) {
    ledger.move(
      'exit-by-listing',
      'The page says that it went public, and the investor may still hold it.',
      occasionOf(exit),
    );
  }
  const [only] = current;
  const { name, detailUrl, listedUnder, status, ...facts } = values;
  if (only && current.length === 1 && detailUrl && Object.keys(facts).length === 0) {
    ledger.move('link-only', 'The row is only a name and a link, as a menu entry would be.', occasionOf(only));
  }
}
