import * as z from 'zod/mini';
import { escapeHtml } from '../page/html';
import type { Adapter } from './adapter';
import { AiFailure, malformed } from './failure';
import { bearer, callApi } from './http';

const replySchema = z.object({
  success: z.literal(true),
  data: z.object({
    json: z.optional(z.unknown()),
    metadata: z.nullish(z.object({ statusCode: z.nullish(z.number()) })),
  }),
});

const asHtml = (input: string): File =>
  new File([`<!doctype html><meta charset="utf-8"><pre>${escapeHtml(input)}</pre>`], 'page.html', {
    type: 'text/html',
  });

/**
 * Firecrawl's JSON extraction, on an upload of the snapshot's digest. Given an address, it would read its own copy
 * of the page, not our evidence; given the raw HTML, it would see neither attributes nor node numbers.
 */
export const firecrawl: Adapter = {
  async complete({ endpoint, prompt, signal }) {
    const options = {
      formats: [{ type: 'json', schema: prompt.schema, prompt: prompt.instructions }],
      onlyMainContent: false,
      timeout: Math.round(endpoint.timeoutSeconds * 1000),
    };
    const body = new FormData();
    body.set('file', asHtml(prompt.input));
    body.set('options', JSON.stringify(options));
    const { data } = await callApi(endpoint, '/parse', { headers: bearer(endpoint), body, signal }, replySchema);
    const status = data.metadata?.statusCode ?? 200;
    if (status >= 400) return { output: new AiFailure('skip', `Firecrawl could not read the page (${status}).`) };
    return { output: data.json ? JSON.stringify(data.json) : malformed() };
  },
};
