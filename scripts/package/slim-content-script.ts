import type { Plugin } from 'vite';

const WORD_TABLE = /\b(?:anyOf|phrases)\(\s*(?:`[^`$]*`|'[^']*'|"[^"]*")/g;

/** Drops what a minifier must keep: the spaces that lay out the word tables, and WXT's context, which `main` ignores. */
export const slimContentScript: Plugin = {
  name: 'slim-content-script',
  transform(code, id) {
    if (id.endsWith('/content-script-context.mjs')) return 'export class ContentScriptContext {}';
    return id.includes('/lib/vocabulary/')
      ? code.replace(WORD_TABLE, (table) => table.replace(/,\s+/g, ','))
      : undefined;
  },
};
