import fs from 'node:fs';
import path from 'node:path';
import type { Model } from '../../lib/discovery/classify/model';
import { fingerprint } from '../../lib/text/fingerprint';
import { investorSiteOf } from '../../lib/text/sites';
import { EVALUATION } from '../driver/folders';

export const FOLDS = [0, 1, 2, 3, 4];
const FILE = path.join(EVALUATION, 'folds.json');

/** All pages of one investor lie in one fold. */
export const foldOf = (url: string): number =>
  Number.parseInt(fingerprint(investorSiteOf(url)).slice(-5), 36) % FOLDS.length;

/** For each fold, by judgement, the model that the last fit made without that fold. */
export function foldModels(): Record<string, Model>[] {
  return fs.existsSync(FILE) ? JSON.parse(fs.readFileSync(FILE, 'utf8')) : FOLDS.map(() => ({}));
}

export function saveFoldModels(name: string, models: Model[]): void {
  fs.mkdirSync(EVALUATION, { recursive: true });
  fs.writeFileSync(FILE, JSON.stringify(foldModels().map((others, fold) => ({ ...others, [name]: models[fold] }))));
}
