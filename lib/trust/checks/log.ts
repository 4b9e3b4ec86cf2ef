import type { Badge, Check, State } from '../../model/record';
import type { Weights } from './weights';

export const GREEN = 80;
export const YELLOW = 50;
/** Only a person makes a record certain. */
const MOST_BY_MACHINE = 97;

export const badgeOf = (score: number): Badge => (score >= GREEN ? 'green' : score >= YELLOW ? 'yellow' : 'red');

/** When a check applies, and the evidence or the decision behind it. */
type CheckOrigin = Pick<Check, 'at' | 'checksum' | 'decisionId'>;

interface Effect {
  outcome?: Check['outcome'];
  state?: State;
}

/** A record's checks. Confidence and state are read from the last one, so nothing else can move them. */
export class CheckLog {
  readonly checks: Check[] = [];
  confidence = 0;
  state: State = 'unverified';

  constructor(readonly table: Weights) {}

  /** Records a check that moves confidence by its weight in the table. */
  move(name: keyof Weights['checks'], sentence: string, origin: CheckOrigin, effect: Effect = {}): void {
    const size = this.table.checks[name];
    const most = Math.max(this.confidence, origin.decisionId ? 100 : MOST_BY_MACHINE);
    const outcome = size > 0 ? 'passed' : size < 0 ? 'failed' : 'noted';
    this.set(name, Math.max(0, Math.min(most, this.confidence + size)), sentence, origin, { outcome, ...effect });
  }

  /** Records a check that leaves confidence at `after`. */
  set(
    name: string,
    after: number,
    sentence: string,
    origin: CheckOrigin,
    { outcome = 'noted', state = this.state }: Effect = {},
  ): void {
    this.checks.push({ name, outcome, sentence, ...origin, before: this.confidence, after, state });
    this.confidence = after;
    this.state = state;
  }

  /** Records a check that moves nothing. */
  note(name: string, sentence: string, origin: CheckOrigin): void {
    this.set(name, this.confidence, sentence, origin);
  }
}

export const originOf = ({ firstSeenAt, checksum }: { firstSeenAt: number; checksum: string }): CheckOrigin => ({
  at: firstSeenAt,
  checksum,
});
