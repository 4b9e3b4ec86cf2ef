// @vitest-environment node
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { PROJECT } from '../../../scripts/driver/folders';
import { codeVersions } from '../../../scripts/package/code-versions';
import { scratchFolder } from '../../support/scratch';

it.each([
  ['extraction/chain.ts', ['extractor', 'records']],
  ['text/names.ts', ['extractor', 'records']],
  ['discovery/new.weights.json', ['extractor', 'records']],
  ['trust/checks/weights.ts', ['records']],
  ['exchange/export.ts', []],
])('a change to lib/%s gives a new version of %j', (file, expected) => {
  const copy = scratchFolder();
  fs.cpSync(path.join(PROJECT, 'lib'), path.join(copy, 'lib'), { recursive: true });
  fs.appendFileSync(path.join(copy, 'lib', file), ' ');
  const [before, after] = [codeVersions(), codeVersions(copy)];
  expect(Object.keys(after).filter((part) => after[part] !== before[part])).toEqual(expected);
});
