import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import type { Page } from 'puppeteer-core';
import { logOdds, type Model, probability } from '../../lib/discovery/classify/model';
import { groupBy } from '../../lib/text/grouping';
import { investorSiteOf } from '../../lib/text/sites';
import { FIXTURES, PROJECT } from '../driver/folders';
import { toSend, withModule } from '../evaluate/browser';
import { percent } from '../evaluate/report';
import { type SavedPage, savedPages } from '../evaluate/saved-pages';
import { FOLDS, foldModels, foldOf, saveFoldModels } from './folds';
import { greenFigures, greenThreshold } from './green';
import type { Example, Judgement } from './judgement';
import { learnersFor, type Sample } from './learners';

const USAGE = `Usage: npm run fit -- FOLDER [JUDGEMENT...] [--errors]

Fits the extractor's judgements on the labelled pages in FOLDER and test/fixtures, and on mutations of them.
Each kind of model is validated in folds by investor, and the best is written to the judgement's weights file.
"npm run evaluate -- FOLDER --folds" then gives the cross-validated figures of the whole chain.

  --errors  list what the best model gets wrong on the investors that it was not fitted on`;

/** A mutated page counts this much of a real one. */
const MUTATED = 0.3;
/** A model with trees is larger and harder to read, so it has to be this much better. */
const TREES_MUST_GAIN = 0.97;

/** Fixtures have no fold: they are always fitted on and never validated on. */
type PageSample = Example & Sample & { page: string; investor: string; fold?: number; isMutated: boolean };

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { errors: { type: 'boolean' } },
});
const [folder, ...wanted] = positionals;
if (!folder || !fs.existsSync(folder)) {
  console.error(USAGE);
  process.exit(2);
}
const real = savedPages(folder);
const pages = [...real, ...savedPages(FIXTURES)];
const foldOfPage = (page: SavedPage): number | undefined => (real.includes(page) ? foldOf(page.labels.url) : undefined);

/** A page is read with the models that were fitted without it, so a judgement learns from honest inputs. */
async function collectSamples(tab: Page, name: string): Promise<PageSample[]> {
  const folds = foldModels();
  const samples: PageSample[] = [];
  for (const [fold, own] of groupBy(pages, (page) => [foldOfPage(page)])) {
    await tab.evaluate((models) => window.fitting.useModels(models), folds[fold ?? 0] ?? {});
    for (const [index, page] of own.entries()) {
      const donor = own[(index + (own.length >> 1)) % own.length] ?? page;
      const found = await tab.evaluate(
        (...sent) => window.fitting.examplesOf(...sent),
        name,
        toSend(page),
        toSend(donor),
      );
      for (const { mutation, examples } of found) {
        // A page with a hundred examples says more than a page with one, but not a hundred times more.
        const share = (mutation ? MUTATED : 1) / Math.sqrt(examples.length);
        const common = {
          page: `${page.id}${mutation ? `, ${mutation}` : ''}`,
          investor: investorSiteOf(page.labels.url),
          fold,
          isMutated: mutation !== undefined,
        };
        for (const example of examples) samples.push({ ...example, ...common, weight: share * (example.weight ?? 1) });
      }
    }
  }
  return samples;
}

/** The loss and the mistakes on each fold of the model that was fitted without it. */
function validate(samples: PageSample[], models: Model[]) {
  const scored = samples.flatMap((sample) => {
    const model = models[sample.fold ?? -1];
    return model ? { ...sample, chance: probability(logOdds(model, sample.features)) } : [];
  });
  const weightOf = (some: Sample[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  const loss = scored.reduce(
    (sum, { right, chance, weight }) => sum - weight * Math.log(right ? chance : 1 - chance),
    0,
  );
  const asSaved = scored.filter(({ isMutated }) => !isMutated);
  const rivals = groupBy(asSaved, (sample) => [
    sample.choice === undefined ? sample : `${sample.page} ${sample.choice}`,
  ]);
  const decisions = [...rivals.values()].map((group) => {
    const best = group.reduce((a, b) => (b.chance > a.chance ? b : a));
    const fails = best.chance > 0.5 ? !best.right : group.some(({ right }) => right);
    return { ...best, fails, answer: group.find(({ right }) => right)?.note };
  });
  const mistakes = decisions.filter(({ fails }) => fails);
  return { loss: loss / weightOf(scored), accuracy: 1 - weightOf(mistakes) / weightOf(decisions), mistakes };
}

/** The chance from which a record is green, and the same for each fold as chosen without it. */
function fitGreen(samples: PageSample[], models: Model[]): { green?: number; byFold: number[] } {
  const records = groupBy(samples, ({ row, page, fold, isMutated }) =>
    row && fold !== undefined && !isMutated ? [`${page} ${row.id}`] : [],
  );
  const rows = [...records.values()].flatMap((parts) => {
    const { row, investor = '', fold = 0 } = parts[0] ?? {};
    const model = models[fold];
    if (!row || !model) return [];
    const chance = parts.reduce(
      (product, part) => product * Math.min(1 - (part.row?.leastRisk ?? 0), probability(logOdds(model, part.features))),
      1,
    );
    return { ...row, investor, fold, chance };
  });
  if (rows.length === 0) return { byFold: [] };
  const green = greenThreshold(rows);
  const { precision, error, coverage } = greenFigures(rows, green);
  console.log(
    `  green from ${percent(green)}: right ${percent(precision)}, standard error ${percent(error)}, with ${percent(coverage)} of the right rows`,
  );
  return { green, byFold: FOLDS.map((left) => greenThreshold(rows.filter(({ fold }) => fold !== left))) };
}

function fit(name: string, { file, prior }: Pick<Judgement, 'file' | 'prior'>, samples: PageSample[]): void {
  console.log(`${name}: ${samples.length} examples, ${samples.filter(({ right }) => right).length} of them right`);
  const trials = Object.entries(learnersFor(prior)).map(([kind, learn]) => {
    const models = FOLDS.map((left) => learn(samples.filter(({ fold }) => fold !== left)));
    const { loss, accuracy, mistakes } = validate(samples, models);
    console.log(
      `  ${kind.padEnd(30)} log loss ${loss.toFixed(4)}  right ${percent(accuracy)}  ${mistakes.length} mistakes`,
    );
    return { kind, learn, models, mistakes, cost: models[0]?.trees.length ? loss / TREES_MUST_GAIN : loss };
  });
  const best = trials.reduce((a, b) => (b.cost < a.cost ? b : a));
  for (const { page, note, chance, right, answer } of options.errors ? best.mistakes : []) {
    console.log(
      `    ${page}: ${note} has ${percent(chance)}, and is ${right ? 'right' : `wrong; right is ${answer ?? 'none'}`}`,
    );
  }
  const { bias, weights, trees } = best.learn(samples);
  const { green, byFold } = fitGreen(samples, best.models);
  const head = JSON.stringify({ green, bias, weights }, null, 2).slice(0, -2);
  const lines = trees.map((tree) => `\n    ${JSON.stringify(tree)}`).join();
  fs.writeFileSync(path.join(PROJECT, file), `${head},\n  "trees": [${lines}]\n}\n`);
  saveFoldModels(
    name,
    best.models.map((model, fold) => ({ ...model, green: byFold[fold] })),
  );
  console.log(`  wrote "${best.kind}" to ${file}`);
}

await withModule('scripts/fit/fit-in-page.ts', async (tab) => {
  const judgements = await tab.evaluate(() => window.fitting.judgements());
  const unknown = wanted.find((name) => !judgements.some((judgement) => judgement.name === name));
  if (unknown)
    throw new Error(`There is no judgement "${unknown}", only ${judgements.map(({ name }) => name).join(', ')}.`);
  for (const { name, ...judgement } of judgements) {
    if (wanted.length === 0 || wanted.includes(name)) fit(name, judgement, await collectSamples(tab, name));
  }
});
