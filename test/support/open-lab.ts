import { onTestFinished } from 'vitest';
import { type Lab, type LabOptions, startLab } from './lab';
import type { Respond } from './web';

/** A lab that closes when the current test ends, however it ends. */
export async function openLab(respond: Respond, options?: LabOptions): Promise<Lab> {
  const lab = await startLab(respond, options);
  onTestFinished(() => lab.close(), 60_000);
  return lab;
}
