import fs from 'node:fs';
import { parseArgs } from 'node:util';
import { withModule } from '../evaluate/browser';
import { readSavedFile } from '../evaluate/saved-pages';

const USAGE = `Usage: npm run explain -- PAGE URL [--force]

Reads a saved page in Chromium, and prints how it was classified, how each candidate list was judged,
and what became of each column and row.
PAGE is an HTML or PDF file, gzipped or not. URL is the address that it was saved from; nothing is fetched.

  --force  read it as "Collect anyway" does`;

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: { force: { type: 'boolean' } } });
  } catch {
    return refuse(USAGE);
  }
}

const { values: options, positionals } = readArguments();
const [file, url] = positionals;
if (!file || !url || positionals.length > 2) refuse(USAGE);
if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) refuse(`${file} is not a file.`);
if (!/^https?:\/\//.test(url) || !URL.canParse(url)) refuse(`${url} is not an http or https address.`);

const { bytes, contentType } = readSavedFile(file);
const page = { base64: bytes.toString('base64'), contentType };
const lines = await withModule('scripts/explain/explain-in-page.ts', (tab) =>
  tab.evaluate((...sent) => window.explainSent(...sent), page, url, options),
);
console.log(lines.join('\n'));
