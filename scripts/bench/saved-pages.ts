import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as z from 'zod/mini';

export interface SavedPage {
  url: string;
  html: string;
}

const caseSchema = z.object({ url: z.string(), kind: z._default(z.string(), 'listing') });

export interface SavedCase {
  url: string;
  kind: string;
  bytes: Buffer;
  contentType: string;
}

const HTML = 'text/html; charset=utf-8';
const PACKED = { 'page.html.gz': HTML, 'page.pdf.gz': 'application/pdf' };

export function caseAt(entry: string): SavedCase[] {
  if (/\.html?$/i.test(entry))
    return [
      { url: 'https://saved.example/portfolio', kind: 'listing', bytes: fs.readFileSync(entry), contentType: HTML },
    ];
  return Object.entries(PACKED)
    .filter(([name]) => fs.existsSync(path.join(entry, name)))
    .map(([name, contentType]) => ({
      ...caseSchema.parse(JSON.parse(fs.readFileSync(path.join(entry, 'case.json'), 'utf8'))),
      bytes: gunzipSync(fs.readFileSync(path.join(entry, name))),
      contentType,
    }));
}

/** A folder's `*.html` files, and each `<id>/page.html.gz` or `page.pdf.gz` with what its `case.json` says of it. */
export function savedCases(folder: string): SavedCase[] {
  const cases = fs.readdirSync(folder).flatMap((name) => caseAt(path.join(folder, name)));
  if (cases.length === 0) throw new Error(`${folder} holds no *.html and no <id>/page.html.gz`);
  return cases;
}

export const savedListings = (folder: string): SavedPage[] =>
  savedCases(folder)
    .filter(({ kind, contentType }) => kind === 'listing' && contentType === HTML)
    .map(({ url, bytes }) => ({ url, html: bytes.toString() }));
