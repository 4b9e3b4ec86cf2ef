import path from 'node:path';
import { build, type Rolldown } from 'vite';
import { PROJECT } from './folders';

/** A module of the project and all that it imports, as one script to evaluate in a page. */
export async function bundle(file: string): Promise<string> {
  const [result] = (await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry: path.join(PROJECT, file), formats: ['iife'], name: 'bundled' } },
  })) as [Rolldown.RolldownOutput];
  return result.output[0].code;
}
