import { expect, test } from 'vitest';
import { importFaults, importGraph } from '../../../scripts/imports/rules';

const faultsOf = (sources) => importFaults(importGraph(new Map(Object.entries(sources))));

test('imports that run one way pass', () => {
  expect(
    faultsOf({
      'components/list.tsx': "import { rows } from '../lib/storage/rows';",
      'lib/storage/rows.ts': "import Dexie from 'dexie';\nimport type { Row } from '../model/row';",
      'lib/model/row.ts': '',
    }),
  ).toEqual([]);
});

test('a circle of files is found, also through types, long imports and lazy ones', () => {
  expect(
    faultsOf({
      'lib/page/a.ts': "import type {\n  B,\n} from './b';",
      'lib/page/b.ts': "export { c } from './c';",
      'lib/page/c.ts': "const a = await import('./a');",
    }),
  ).toEqual(['Circle: lib/page/a.ts → lib/page/b.ts → lib/page/c.ts → lib/page/a.ts']);
});

test('a circle of folders is found where no files form one', () => {
  expect(
    faultsOf({
      'lib/page/a.ts': "import '../trust/b';",
      'lib/trust/c.ts': "import '../page/deep/d';",
    }),
  ).toEqual(['Circle: lib/page → lib/trust → lib/page']);
});

test.each([
  ['lib/page/a.ts', '../../components/list'],
  ['lib/crawl/a.ts', 'dexie'],
  ['lib/crawl/a.ts', 'wxt/browser'],
  ['lib/model/a.ts', '../page/tree'],
])('%s may not import %s', (file, target) => {
  expect(faultsOf({ [file]: `import x from '${target}';` })).toEqual([expect.stringContaining(`${file} imports`)]);
});
