import { METHODS, type Method } from '../../model/methods';
import type { Badge, Check, State } from '../../model/record';
import { CONFIDENCE, logOddsOf, methodFeatures, type Part, riskOf } from './risks';
import { CHECK_WEIGHTS } from './weights';

export const GREEN = 80;
const YELLOW = 50;
/** Only a person makes a record certain. */
const MOST_BY_MACHINE = 97;
/** The chance from which a record has the most that a machine can give. */
const NEARLY_CERTAIN = 0.999;

export const badgeOf = (score: number): Badge => (score >= GREEN ? 'green' : score >= YELLOW ? 'yellow' : 'red');

/** The confidence for the chance that a record is right. Above an even chance it follows the log odds. */
function scoreOf(chance: number): number {
  if (chance < 0.5) return Math.floor(100 * chance);
  const [odds, green] = [logOddsOf(chance), logOddsOf(CONFIDENCE.green)];
  if (odds < green) return Math.floor(YELLOW + ((GREEN - YELLOW) * odds) / green);
  const share = Math.min(1, (odds - green) / (logOddsOf(NEARLY_CERTAIN) - green));
  return Math.floor(GREEN + (MOST_BY_MACHINE - GREEN) * share);
}

/** Where confidence starts: the fitted chance that a row found by this method is a company, kept within the method's range. */
export function startOf(method: Method): number {
  const [least, most] = METHODS[method].starts;
  return Math.max(least, Math.min(most, scoreOf(1 - riskOf(methodFeatures(method)))));
}

/** When a check applies, and the evidence or the decision behind it. */
type CheckOrigin = Pick<Check, 'at' | 'checksum' | 'decisionId'>;

type Effect = Partial<Pick<Check, 'outcome' | 'state' | 'flag'>>;
export type Risks = Partial<Record<Part, number>>;

/** A record's checks. Confidence and state are read from the last one, so nothing else can move them. */
export class CheckLog {
  readonly checks: Check[] = [];
  /** For each part that has been weighed, the chance that it is wrong. */
  readonly risks: Risks = {};
  confidence = 0;
  state: State = 'unverified';
  /** The confidence that the risks alone give. */
  private weighed = 0;

  start(method: Method, origin: CheckOrigin): void {
    this.weighed = startOf(method);
    this.set('found', this.weighed, `Read from: ${METHODS[method].label}.`, origin);
  }

  /** Records a check that sets the risks of some parts. Confidence moves with the chance that all parts are right. */
  weigh(name: string, risks: Risks, sentence: string, origin: CheckOrigin, effect: Effect = {}): void {
    Object.assign(this.risks, risks);
    const before = this.weighed;
    this.weighed = scoreOf(Object.values(this.risks).reduce((chance, risk) => chance * (1 - risk), 1));
    this.shift(name, this.weighed - before, sentence, origin, { outcome: 'passed', ...effect });
  }

  /** Records a check that takes this share off the risks of the parts. */
  support(name: string, parts: Part[], share: number, sentence: string, origin: CheckOrigin, effect?: Effect): void {
    const risks = parts.map((part) => [part, (this.risks[part] ?? 0) * (1 - share)]);
    this.weigh(name, Object.fromEntries(risks), sentence, origin, effect);
  }

  /** Records a check that lowers confidence by its weight in the table. */
  lower(name: keyof typeof CHECK_WEIGHTS, sentence: string, origin: CheckOrigin, effect: Effect = {}): void {
    this.shift(name, CHECK_WEIGHTS[name], sentence, origin, { outcome: 'failed', ...effect });
  }

  /** Records a check that leaves confidence at `after`. */
  set(name: string, after: number, sentence: string, origin: CheckOrigin, effect: Effect = {}): void {
    const { outcome = 'noted', state = this.state, ...rest } = effect;
    this.checks.push({ name, outcome, sentence, ...origin, before: this.confidence, after, state, ...rest });
    this.confidence = after;
    this.state = state;
  }

  /** Records a check that moves nothing. */
  note(name: string, sentence: string, origin: CheckOrigin, effect?: Effect): void {
    this.set(name, this.confidence, sentence, origin, effect);
  }

  private shift(name: string, by: number, sentence: string, origin: CheckOrigin, effect: Effect): void {
    const most = Math.max(this.confidence, MOST_BY_MACHINE);
    this.set(name, Math.max(0, Math.min(most, this.confidence + by)), sentence, origin, effect);
  }
}

export const originOf = ({ firstSeenAt, checksum }: { firstSeenAt: number; checksum: string }): CheckOrigin => ({
  at: firstSeenAt,
  checksum,
});
