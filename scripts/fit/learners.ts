import { type Features, leafOf, logOdds, type Model, probability, type Tree } from '../../lib/discovery/classify/model';
import { groupBy } from '../../lib/text/grouping';

export interface Sample {
  features: Features;
  right: boolean;
  weight: number;
}

export interface Prior extends Pick<Model, 'bias' | 'weights'> {
  /** With a fixed bias, a feature that no sample has keeps the meaning of its prior weight. */
  isBiasFixed?: boolean;
  /** The extractor adds the features up in parts, so the model can have no trees. */
  isPlainSum?: boolean;
  /**
   * By what factor a weight may differ from its prior. For judgements whose labelled pages are few or one-sided: most
   * saved portfolios are long, so a free fit takes any long list for one, and no short one.
   */
  leeway?: number;
}

/** A sample with its log odds under the model so far. */
type Scored = Sample & { odds: number };

const SWEEPS = 40;
const BOOSTING = { trees: 24, depth: 2, rate: 0.3, pull: 1, limits: 6, leastGain: 0.05 };

const rounded = (value: number): number => Math.round(value * 100) / 100;

/** The first and second derivative of the sample's log likelihood by its log odds, the second without its sign. */
function derivatives({ right, weight, odds }: Scored): [slope: number, curve: number] {
  const chance = probability(odds);
  return [weight * (Number(right) - chance), weight * chance * (1 - chance)];
}

/** Logistic regression by Newton steps on one weight at a time. `pull` draws each weight to its prior. */
export function fitWeights(samples: Sample[], prior: Prior, pull: number): Model {
  const scored = samples.map((sample) => ({ ...sample, odds: logOdds({ ...prior, trees: [] }, sample.features) }));
  const having = groupBy(scored, ({ features }) => Object.keys(features).filter((name) => features[name]));
  const terms = [...new Set([...having.keys(), ...Object.keys(prior.weights)])].sort().map((name) => {
    const start = prior.weights[name] ?? 0;
    const uses = (having.get(name) ?? []).map((sample) => ({ sample, amount: sample.features[name] ?? 0 }));
    return { name, start, value: start, uses };
  });
  const bias = { start: prior.bias, value: prior.bias, uses: scored.map((sample) => ({ sample, amount: 1 })) };
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const term of prior.isBiasFixed ? terms : [bias, ...terms]) {
      let [slope, curve] = [pull * (term.start - term.value), pull];
      for (const { sample, amount } of term.uses) {
        const [first, second] = derivatives(sample);
        slope += first * amount;
        curve += second * amount ** 2;
      }
      const { leeway } = prior;
      const ends =
        leeway && term !== bias && term.start ? [term.start / leeway, term.start * leeway] : [-Infinity, Infinity];
      const wanted = term.value + Math.max(-1, Math.min(1, slope / curve));
      const step = Math.max(Math.min(...ends), Math.min(Math.max(...ends), wanted)) - term.value;
      term.value += step;
      for (const { sample, amount } of term.uses) sample.odds += step * amount;
    }
  }
  const weights = terms.map(({ name, value }) => [name, rounded(value)] as const).filter(([, value]) => value !== 0);
  return { bias: rounded(bias.value), weights: Object.fromEntries(weights), trees: [] };
}

/** A question that a tree may ask, with the samples for which the answer is yes. */
interface Split {
  feature: string;
  limit: number;
  above: number[];
}

function splitsOf(samples: Sample[]): Split[] {
  const amountOf = (index: number, feature: string): number => samples[index]?.features[feature] ?? 0;
  const having = groupBy(samples.keys(), (index) => Object.keys(samples[index]?.features ?? {}));
  return [...having].flatMap(([feature, indexes]) => {
    const values = indexes.map((index) => amountOf(index, feature)).sort((a, b) => a - b);
    const quantiles = Array.from({ length: BOOSTING.limits }, (_, step) =>
      Math.max(0, rounded(values[Math.floor((values.length * step) / BOOSTING.limits)] ?? 0)),
    );
    return [...new Set([0, ...quantiles])]
      .map((limit) => ({ feature, limit, above: indexes.filter((index) => amountOf(index, feature) > limit) }))
      .filter(({ above }) => above.length > 0);
  });
}

/** `members` has the derivatives of the samples that reach this node, at their indexes. */
function growTree(members: ([number, number] | undefined)[], splits: Split[], depth: number): Tree {
  const total = (indexes: Iterable<number>): [number, number] => {
    let [slope, curve] = [0, 0];
    for (const index of indexes) {
      slope += members[index]?.[0] ?? 0;
      curve += members[index]?.[1] ?? 0;
    }
    return [slope, curve];
  };
  const worth = (slope: number, curve: number): number => slope ** 2 / (curve + BOOSTING.pull);
  const [slope, curve] = total(members.keys());
  let [best, most]: [Split | undefined, number] = [undefined, worth(slope, curve) + BOOSTING.leastGain];
  for (const split of depth > 0 ? splits : []) {
    const high = total(split.above);
    const gain = worth(...high) + worth(slope - high[0], curve - high[1]);
    if (gain > most) [best, most] = [split, gain];
  }
  if (!best) return rounded((BOOSTING.rate * slope) / (curve + BOOSTING.pull));
  const above = new Set(best.above);
  const side = (isHigh: boolean): Tree =>
    growTree(
      members.map((member, index) => (above.has(index) === isHigh ? member : undefined)),
      splits,
      depth - 1,
    );
  return { feature: best.feature, limit: best.limit, low: side(false), high: side(true) };
}

/** Gradient boosting of shallow trees on what the weights get wrong. */
export function addTrees(samples: Sample[], model: Model): Model {
  const scored = samples.map((sample) => ({ ...sample, odds: logOdds(model, sample.features) }));
  const splits = splitsOf(samples);
  const trees: Tree[] = [];
  while (trees.length < BOOSTING.trees) {
    const tree = growTree(scored.map(derivatives), splits, BOOSTING.depth);
    if (typeof tree === 'number') break;
    for (const sample of scored) sample.odds += leafOf(tree, sample.features);
    trees.push(tree);
  }
  return { ...model, trees };
}

/** The kinds of model that are tried for a judgement, by name. Trees would get round a `leeway`. */
export function learnersFor(prior: Prior): Record<string, (samples: Sample[]) => Model> {
  const mayHaveTrees = !prior.leeway && !prior.isPlainSum;
  return {
    priors: () => ({ ...prior, trees: [] }),
    'weights, near the priors': (samples) => fitWeights(samples, prior, 1),
    weights: (samples) => fitWeights(samples, prior, 0.2),
    'weights, far from the priors': (samples) => fitWeights(samples, prior, 0.04),
    ...(mayHaveTrees && { 'weights and trees': (samples) => addTrees(samples, fitWeights(samples, prior, 0.2)) }),
  };
}
