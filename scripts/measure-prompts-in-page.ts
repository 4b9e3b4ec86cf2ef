// Bundled and run inside Chromium, where the chain runs for users.

import Turndown from 'turndown';
import { promptFor, promptTokens } from '../lib/ai/prompts';
import { readPage } from '../lib/extraction/chain';
import type { Ask } from '../lib/model/ai';
import { parseHtml } from '../lib/page/html';

export interface PromptSizes {
  markdown: number;
  /** For each call: the characters of its two messages and of the schema sent beside them, and its estimated tokens. */
  calls: { messages: number; schema: number; tokens: number }[];
}

declare global {
  interface Window {
    measurePrompts(html: string, url: string): Promise<PromptSizes>;
  }
}

/** Stands in for a model that takes the first list where the structure tier chose one, and otherwise wants the text. */
window.measurePrompts = async (html, url) => {
  const document = parseHtml(html);
  const calls: PromptSizes['calls'] = [];
  let hasList = false;
  const ask: Ask = async (request) => {
    if (request.kind !== 'question') return { ok: true, value: [] };
    const prompt = promptFor(request.template, request.input);
    const messages = prompt.instructions.length + prompt.input.length;
    calls.push({ messages, schema: JSON.stringify(prompt.schema).length, tokens: promptTokens(prompt) });
    return { ok: true, value: { lists: hasList ? [{ list: 'L1', columns: [] }] : [], companies: [], facts: [] } };
  };
  await readPage(
    document,
    url,
    { ai: 'all-pages' },
    {
      ask,
      onLocal: ({ listKeys }) => {
        hasList = listKeys.length > 0;
      },
    },
  );
  const markdown = new Turndown().remove(['script', 'style', 'noscript']).turndown(document.body);
  return { markdown: markdown.replace(/\(data:[^)]*\)/g, '()').length, calls };
};
