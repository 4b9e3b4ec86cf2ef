import type { Badge, Check, State } from '../model/record';
import type { Sizes } from './check-sizes';

export const GREEN = 80;
export const YELLOW = 50;
/** Only a person makes a record certain. */
const MOST_BY_MACHINE = 97;

export const badgeOf = (score: number): Badge => (score >= GREEN ? 'green' : score >= YELLOW ? 'yellow' : 'red');

/** When a check applies, and the evidence or the decision behind it. */
type Occasion = Pick<Check, 'at' | 'checksum' | 'decisionId'>;

interface Effect {
  outcome?: Check['outcome'];
  state?: State;
}

/** A record's checks. Confidence and state are read from the last one, so nothing else can move them. */
export class Ledger {
  readonly checks: Check[] = [];
  confidence = 0;
  state: State = 'unverified';

  constructor(readonly table: Sizes) {}

  /** Records a check that moves confidence by its size in the table. */
  move(name: keyof Sizes['sizes'], sentence: string, occasion: Occasion, effect: Effect = {}): void {
    const size = this.table.sizes[name];
    const most = Math.max(this.confidence, occasion.decisionId ? 100 : MOST_BY_MACHINE);
    const outcome = size > 0 ? 'passed' : size < 0 ? 'failed' : 'noted';
    this.set(name, Math.max(0, Math.min(most, this.confidence + size)), sentence, occasion, { outcome, ...effect });
  }

  /** Records a check that leaves confidence at `after`. */
  set(
    name: string,
    after: number,
    sentence: string,
    occasion: Occasion,
    { outcome = 'noted', state = this.state }: Effect = {},
  ): void {
    this.checks.push({ name, outcome, sentence, ...occasion, before: this.confidence, after, state });
    this.confidence = after;
    this.state = state;
  }

  /** Records a check that moves nothing. */
  note(name: string, sentence: string, occasion: Occasion): void {
    this.set(name, this.confidence, sentence, occasion);
  }
}

export const occasionOf = ({ firstSeenAt, checksum }: { firstSeenAt: number; checksum: string }): Occasion => ({
  at: firstSeenAt,
  checksum,
});
