import { SECTORS, type Sector } from '../model/comparable';
import { wordsOf } from '../vocabulary/words';
import { OPENING, tellingWords } from './description-words';
import fitted from './sector.weights.json';
import { sectorsNamedIn } from './sectors';

/** A softmax regression, written by `npm run fit:sectors`. A weight is a sector's place in `SECTORS` and its log odds. */
export interface SectorModel {
  /** The least chance at which a sector is given. */
  threshold: number;
  bias: number[];
  weights: Record<string, number[][]>;
}

/** The telling words, and the sectors that the word tables find among them. */
export function sectorFeatures(description: string, name = ''): string[] {
  const named = sectorsNamedIn(wordsOf(description.slice(0, OPENING)));
  return [...tellingWords(description, name), ...new Set(named.map((sector) => `names ${sector}`))];
}

/** The value of each feature. It falls as there are more, so that a long description counts no more than a short one. */
export const featureSize = (features: unknown[]): number => 1 / Math.sqrt(Math.max(1, features.length / 6));

export function softmax(scores: number[]): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const sum = odds.reduce((a, b) => a + b);
  return odds.map((each) => each / sum);
}

/** The likeliest sector, with its chance. */
export function likeliestSector({ bias, weights }: SectorModel, features: string[]): [Sector, number] {
  const scores = [...bias];
  const size = featureSize(features);
  for (const feature of features) {
    for (const [place = 0, weight = 0] of (Object.hasOwn(weights, feature) && weights[feature]) || []) {
      scores[place] = (scores[place] ?? 0) + weight * size;
    }
  }
  const chances = softmax(scores);
  const best = Math.max(...chances);
  return [SECTORS[chances.indexOf(best)] as Sector, best];
}

/** The sector that a description speaks of, where the model is sure enough. */
export function inferSector(description: string, name?: string): Sector | undefined {
  const [sector, chance] = likeliestSector(fitted, sectorFeatures(description, name));
  return chance >= fitted.threshold ? sector : undefined;
}
