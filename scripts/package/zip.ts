// Writes the archives into .output.
import { spawnSync } from 'node:child_process';
import { zip } from 'wxt';
import { PROJECT } from '../driver/folders';

/** As glob patterns. A checkout may also hold the user's exports and lists, which must not reach Mozilla. */
function trackedFiles(): string[] {
  const { status, stdout } = spawnSync('git', ['ls-files', '-z'], { cwd: PROJECT, encoding: 'utf8' });
  const files = status === 0 ? stdout.split('\0').filter(Boolean) : [];
  return files.map((file) => file.replace(/[*?!()[\]{}|+@\\]/g, '\\$&'));
}

await zip({ browser: 'chrome', zip: { artifactTemplate: '{{name}}-{{version}}-unpacked.zip' } });

// The Chrome and Edge stores give the extension an id of their own, and refuse a manifest that brings a key.
await zip({
  browser: 'chrome',
  outDirTemplate: 'chrome-store',
  hooks: {
    'build:manifestGenerated': (_wxt, manifest) => {
      delete manifest.key;
    },
  },
});

const includeSources = trackedFiles();
if (includeSources.length === 0) console.error('Git tracks no files here, so no archive of the sources is written.');
await zip({ browser: 'firefox', zip: { includeSources, zipSources: includeSources.length > 0 } });
