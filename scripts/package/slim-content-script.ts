import type { Plugin } from 'vite';

const WORD_TABLE = /\b(?:anyOf|phrases)\(\s*(?:`[^`$]*`|'[^']*'|"[^"]*")/g;

/** A table of labels or hosts under its key. */
const KEYED_TABLE = /\w: `[^`$]*`/g;

const slim = (table: string): string => table.replace(/,\s+/g, ',').replace(/\s+/g, ' ');

/** Drops what a minifier must keep: the spaces that lay out the word tables, and WXT's context, which `main` ignores. */
export const slimContentScript: Plugin = {
  name: 'slim-content-script',
  transform(code, id) {
    if (id.endsWith('/content-script-context.mjs')) return 'export class ContentScriptContext {}';
    return id.includes('/lib/vocabulary/') ? code.replace(WORD_TABLE, slim).replace(KEYED_TABLE, slim) : undefined;
  },
};
