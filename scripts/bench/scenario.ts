import { type Lab, startLab } from '../../test/support/lab';
import type { Respond } from '../../test/support/web';

export interface Figure {
  measure: string;
  value: number;
  unit: string;
  /** The target, for a figure that has one. Baselines have none. */
  atMost?: number;
  atLeast?: number;
}

export interface Settings {
  /** How often to repeat a measurement. The median counts. */
  repeats: number;
  /** A folder of saved pages. */
  pages?: string;
}

export interface Scenario {
  /** What to call it on the command line. */
  name: string;
  about: string;
  run(settings: Settings): Promise<Figure[]>;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

/** The results of running `work` so many times, one after the other. */
export async function repeat<T>(times: number, work: (round: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let round = 0; round < times; round++) results.push(await work(round));
  return results;
}

/** How many milliseconds `work` takes. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs `work` with Assay in a new profile and `respond` as the whole web. */
export async function inLab<T>(respond: Respond, work: (lab: Lab) => Promise<T>): Promise<T> {
  const lab = await startLab(respond);
  try {
    return await work(lab);
  } finally {
    await lab.close();
  }
}
