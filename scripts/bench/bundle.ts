import path from 'node:path';
import { build, type Rolldown } from 'vite';
import { PROJECT } from '../driver/folders';

/** A source file with all that it imports, as one script for a page. Its exports become the global `bundled`. */
export async function bundle(file: string): Promise<string> {
  const [result] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry: path.join(PROJECT, file), formats: ['iife'], name: 'bundled' } },
  })) as [Rolldown.RolldownOutput];
  return result.output[0].code;
}
