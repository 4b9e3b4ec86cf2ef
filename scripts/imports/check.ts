import fs from 'node:fs';
import { importFaults, importGraph } from './rules';

const files = ['entrypoints', 'components', 'lib', 'scripts'].flatMap((folder) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
);
const faults = importFaults(importGraph(new Map(files.map((file) => [file, fs.readFileSync(file, 'utf8')]))));
console.log(faults.join('\n') || `The imports of ${files.length} files run one way.`);
process.exitCode = faults.length > 0 ? 1 : 0;
