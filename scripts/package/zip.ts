// Writes the archives into .output.
import { zip } from 'wxt';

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

await zip({ browser: 'firefox' });
