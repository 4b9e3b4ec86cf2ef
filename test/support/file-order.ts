import fs from 'node:fs';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const needsNoDom = ({ moduleId }: TestSpecification) => fs.readFileSync(moduleId, 'utf8').includes('-environment node');

/**
 * Browser files come first, the longest first, and unit files fill the time in which the last of them wait. A process
 * is kept only if the next file has its environment, so each environment's files stay together.
 */
export class FileOrder extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    return [...sorted.filter((file) => !needsNoDom(file)), ...sorted.filter(needsNoDom)];
  }
}
