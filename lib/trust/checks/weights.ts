import type { Signal, SignalName } from '../../model/finding';
import type { Method } from '../../model/methods';

/** Where confidence starts, within each method's range. `scripts/calibrate.ts` fits these and the weights below. */
export const START_CONFIDENCE = {
  'ai-detail': 82,
  'ai-listing': 70,
  'structured-data': 72,
  'page-structure': 64,
  'fallback-markdown': 58,
  'harvested-internal': 74,
  'harvested-external': 40,
  'global-fallback-title': 20,
  manual: 90,
} satisfies Record<Method, number>;

/** How far each check moves confidence. */
export const CHECK_WEIGHTS = {
  'witnesses-agree': 8,
  'single-witness': -5,
  'name-guessed': -6,
  'witnesses-differ': -16,
  'name-column-sure': 4,
  'fits-template': 3,
  'off-template': -28,
  'list-sure': 6,
  'list-doubtful': -20,
  'website-unlike-name': -8,
  'fact-from-prose': -6,
  'tiers-agree': 6,
  'tiers-differ': -16,
  'name-cut-out': -9,
  'exit-by-listing': -10,
  'link-only': -5,
  'site-bears-name': 3,
  'link-shared': -10,
  'link-dead': -15,
  'page-agrees': 8,
  'page-differs': -25,
  'sources-differ': -20,
  'rules-passed': 3,
  'rule-flagged': -15,
  'no-link': -6,
  unsupported: -15,
  'site-agrees': 12,
  'site-differs': -15,
  'investor-agrees': 10,
  contradicted: -30,
  edited: 20,
  'source-changed': -20,
  'no-longer-listed': -30,
  'not-seen-lately': -20,
} satisfies Record<SignalName, number> & Record<string, number>;

export interface Weights {
  starts: Record<Method, number>;
  checks: typeof CHECK_WEIGHTS;
}

/** What the signals add up to. */
export const weightOfSignals = (signals: Signal[]): number =>
  signals.reduce((sum, { name }) => sum + CHECK_WEIGHTS[name], 0);
