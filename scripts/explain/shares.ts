import { type Features, leafOf, logOdds, type Model, probability } from '../../lib/discovery/classify/model';

const signed = (value: number): string => `${value < 0 ? '' : '+'}${value.toFixed(1)}`;

const chanceText = (odds: number): string => `${Math.round(100 * probability(odds))}% (log odds ${signed(odds)})`;

/** What each feature adds to a judgement's log odds, the largest first. A value other than 1 is in brackets. */
export function sharesText(model: Model, features: Features): string {
  const shares = Object.entries(features).map(([name, value = 0]) => ({
    name: value === 1 ? name : `${name} (${Number(value.toFixed(2))})`,
    share: value * (model.weights[name] ?? 0),
  }));
  const fromTrees = model.trees.reduce<number>((sum, tree) => sum + leafOf(tree, features), 0);
  const terms = [...shares, { name: 'features in combination', share: fromTrees }]
    .filter(({ share }) => Math.abs(share) >= 0.05)
    .sort((a, b) => Math.abs(b.share) - Math.abs(a.share))
    .map(({ name, share }) => `${name} ${signed(share)}`);
  return `${chanceText(logOdds(model, features))} = ${[`start ${signed(model.bias)}`, ...terms].join(', ')}`;
}

const MAX_QUOTE = 50;

export const quoted = (text: string): string =>
  JSON.stringify(text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE)}…` : text);
