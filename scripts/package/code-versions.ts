import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { PROJECT } from '../driver/folders';

/** All that decides which sightings a page gives. The import rules keep these folders from importing any other. */
const EXTRACTOR = ['model', 'vocabulary', 'text', 'page', 'discovery', 'extraction', 'tab', 'trust/identity'];
/** All that decides which records the sightings and decisions give, and how they are looked up. */
const RECORDS = [...EXTRACTOR, 'trust', 'companies', 'storage'];

function hashOf(project: string, folders: string[]): string {
  const files = folders
    .flatMap((folder) => fs.readdirSync(path.join(project, 'lib', folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && /\.(?:ts|json)$/.test(entry.name))
    .map((entry) => path.relative(project, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/'));
  const sources = files
    .sort()
    .map((file) => fs.readFileSync(path.join(project, file), 'utf8').replaceAll('\r\n', '\n'))
    .join('\n');
  const packages = Object.entries(manifest.devDependencies).filter(([name]) => sources.includes(`from '${name}`));
  return createHash('sha256').update(sources).update(packages.join()).digest('hex').slice(0, 8);
}

/** Hashes of the sources and of their packages' versions, so that nobody has to remember to raise a number. */
export const codeVersions = (project = PROJECT) => ({
  extractor: hashOf(project, EXTRACTOR),
  records: hashOf(project, RECORDS),
});
