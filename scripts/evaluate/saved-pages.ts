import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { type Labels, labelsSchema } from './labels';

/** A saved page with its labels. */
export interface SavedPage {
  id: string;
  labels: Labels;
  bytes: Buffer;
  contentType: string;
}

export const HTML = 'text/html; charset=utf-8';

/** A saved file, gzipped or not. */
export function readSavedFile(file: string): Pick<SavedPage, 'bytes' | 'contentType'> {
  const bytes = fs.readFileSync(file);
  return {
    bytes: file.endsWith('.gz') ? gunzipSync(bytes) : bytes,
    contentType: /\.pdf(?:\.gz)?$/.test(file) ? 'application/pdf' : HTML,
  };
}

function pageIn(folder: string): SavedPage[] {
  const files = fs.statSync(folder).isDirectory() ? fs.readdirSync(folder) : [];
  const [page, labels] = [/^page\.(?:html|pdf)(?:\.gz)?$/, /^(?:case|expected)\.json$/].map((name) =>
    files.find((file) => name.test(file)),
  );
  if (!page || !labels) return [];
  const parsed = labelsSchema.parse(JSON.parse(fs.readFileSync(path.join(folder, labels), 'utf8')));
  return [{ id: path.basename(folder), labels: parsed, ...readSavedFile(path.join(folder, page)) }];
}

/** Each `<id>/page.html` or `page.pdf`, gzipped or not, that has a `case.json` or `expected.json` beside it. */
export function savedPages(folder: string, ids = fs.readdirSync(folder)): SavedPage[] {
  const pages = ids.flatMap((id) => pageIn(path.join(folder, id)));
  if (pages.length === 0) throw new Error(`${folder} holds no <id>/page.html with a case.json or expected.json.`);
  return pages;
}
