import path from 'node:path';
import { build } from 'vite';
import { COMMAND, PROJECT } from '../driver/folders';

/** Bundles the `assay` command, so that the installed package needs no other. */
export async function buildCommand(): Promise<void> {
  await build({
    root: PROJECT,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: 'scripts/assay.ts',
      outDir: path.dirname(COMMAND),
      target: 'node20',
      license: { fileName: 'LICENSES.md' },
      // Chunks lie beside the entry, so that each finds the package's folder two levels up, as the sources do.
      rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
    },
  });
}
