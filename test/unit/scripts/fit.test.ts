import { expect, test } from 'vitest';
import { logOdds } from '../../../lib/discovery/classify/model';
import { compare } from '../../../scripts/evaluate/compare';
import { greenThreshold } from '../../../scripts/fit/green';
import { JUDGEMENTS } from '../../../scripts/fit/judgements';
import { addTrees, fitWeights, learnersFor } from '../../../scripts/fit/learners';

const samples = (isRight) =>
  Array.from({ length: 80 }, (_, index) => {
    const features = { a: index % 2, b: (index >> 1) % 2 };
    return { features, right: isRight(features), weight: 1 };
  });
const mistakes = (model, all) => all.filter(({ features, right }) => logOdds(model, features) > 0 !== right).length;

test('the pages overrule a wrong prior, and a feature that they lack keeps its own', () => {
  const all = samples(({ a }) => a === 1);
  const model = fitWeights(all, { bias: 0, weights: { a: -2, unseen: 1.5 } }, 0.2);
  expect(mistakes(model, all)).toBe(0);
  expect(model.weights.unseen).toBe(1.5);
});

test('trees learn what no weighted sum can', () => {
  const all = samples(({ a, b }) => a !== b).filter((_, index) => index % 12 !== 0);
  const weights = fitWeights(all, { bias: 0, weights: {} }, 5);
  expect(mistakes(weights, all)).toBeGreaterThan(10);
  expect(mistakes(addTrees(all, weights), all)).toBe(0);
});

test('the names, whose features are added up in parts, are never given trees', () => {
  const all = Array.from({ length: 60 }, (_, index) => ({
    features: { a: index % 3 },
    right: index % 3 === 1,
    weight: 1,
  }));
  const growsTrees = ({ prior }) => Object.values(learnersFor(prior)).some((learn) => learn(all).trees.length > 0);
  expect(growsTrees(JUDGEMENTS.website)).toBe(true);
  expect(growsTrees(JUDGEMENTS.name)).toBe(false);
});

test('the comparison tells right, wrong, missed and unlabelled values apart', () => {
  const companies = [
    { name: 'Orlaware', industry: ['Fintech', 'Payments', 'Lending'], location: 'Lyon', year: 2019 },
    { name: 'Pavoloop' },
  ];
  const rows = [
    {
      values: {
        name: 'Orlaware Inc.',
        industry: 'Fintech',
        location: 'Contact',
        investmentYear: '2019',
        stage: 'Seed',
      },
    },
    { values: { name: 'Our team' } },
  ];
  const result = compare(rows, { kind: 'listing', companies });
  expect(result.rows.map(({ fields }) => fields)).toEqual([
    { industry: 'missed', location: 'wrong', investmentYear: 'right', stage: 'unlabelled' },
    {},
  ]);
  expect(result).toMatchObject({ missed: [{ name: 'Pavoloop' }], f1: 0.5, solved: false, clean: false });
});

test('green is stricter where mistakes gather at one investor than where they are spread', () => {
  const rows = (investorOfWrong) =>
    Array.from({ length: 2000 }, (_, index) => {
      const isRight = index >= 18;
      const investor = isRight ? `firm ${index % 50}` : investorOfWrong(index);
      return { investor, isRight, isFlagged: false, chance: index < 1000 ? 0.95 : 0.99 };
    });
  expect(greenThreshold(rows((index) => `firm ${index}`))).toBe(0.95);
  expect(greenThreshold(rows(() => 'firm 0'))).toBeGreaterThan(0.95);
});
