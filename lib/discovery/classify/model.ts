/** What is measured of the thing to be judged, by name. A feature that is absent is 0. */
export type Features<Name extends string = string> = Partial<Record<Name, number>>;

/** A leaf's log odds, or a question: `high` applies where the feature is above the limit. */
export type Tree = number | { feature: string; limit: number; low: Tree; high: Tree };

/** A fitted judgement, as `npm run fit` writes it into a `*.weights.json` file. */
export interface Model {
  bias: number;
  weights: Partial<Record<string, number>>;
  /** Corrections to the weighted sum, for features that matter only together. */
  trees: Tree[];
}

export function leafOf(tree: Tree, features: Features): number {
  if (typeof tree === 'number') return tree;
  return leafOf((features[tree.feature] ?? 0) > tree.limit ? tree.high : tree.low, features);
}

/** 0 is an even chance. */
export function logOdds({ bias, weights, trees }: Model, features: Features): number {
  let sum = bias;
  for (const name in features) sum += (weights[name] ?? 0) * (features[name] ?? 0);
  for (const tree of trees) sum += leafOf(tree, features);
  return sum;
}

export const probability = (odds: number): number => 1 / (1 + Math.exp(-odds));
