import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as z from 'zod/mini';

export interface SavedPage {
  url: string;
  html: string;
}

const caseSchema = z.object({ url: z.string(), kind: z._default(z.string(), 'listing') });

function listingAt(entry: string): SavedPage[] {
  if (/\.html?$/i.test(entry))
    return [{ url: 'https://saved.example/portfolio', html: fs.readFileSync(entry, 'utf8') }];
  const packed = path.join(entry, 'page.html.gz');
  if (!fs.existsSync(packed)) return [];
  const { url, kind } = caseSchema.parse(JSON.parse(fs.readFileSync(path.join(entry, 'case.json'), 'utf8')));
  return kind === 'listing' ? [{ url, html: gunzipSync(fs.readFileSync(packed)).toString() }] : [];
}

/** A folder's `*.html` files, and each `<id>/page.html.gz` that its `case.json` calls a listing. */
export function savedListings(folder: string): SavedPage[] {
  const pages = fs.readdirSync(folder).flatMap((name) => listingAt(path.join(folder, name)));
  if (pages.length === 0) throw new Error(`${folder} holds no *.html and no <id>/page.html.gz`);
  return pages;
}
