import * as z from 'zod/mini';
import type { Endpoint } from '../model/ai-settings';
import { type Adapter, type Call, type Completion, withBestForms } from './adapter';
import { type AiFailure, cutOff, malformed, refused, tooLong } from './failure';
import { callApi, countSchema, fetchModels } from './http';

const UNUSABLE = new Map<string, () => AiFailure>([
  ['max_tokens', cutOff],
  ['model_context_window_exceeded', tooLong],
  ['refusal', refused],
  ['schema_enforcement_failed', malformed],
]);

const replySchema = z.object({
  content: z.array(z.object({ type: z.string(), text: z.optional(z.string()) })),
  stop_reason: z.nullish(z.string()),
  usage: z.nullish(z.object({ input_tokens: countSchema, output_tokens: countSchema })),
});

const headersFor = ({ key, workspace }: Endpoint): Record<string, string> => ({
  'x-api-key': key,
  ...(workspace && { 'anthropic-workspace-id': workspace }),
  'anthropic-version': '2026-10-21',
  'anthropic-dangerous-direct-browser-access': 'true',
});

async function complete({ endpoint, prompt, maxOutputTokens, signal }: Call, format: object): Promise<Completion> {
  const body = {
    model: endpoint.model,
    max_tokens: maxOutputTokens,
    system: prompt.instructions,
    messages: [{ role: 'user', content: prompt.input }],
    ...format,
  };
  const reply = await callApi(endpoint, '/messages', { headers: headersFor(endpoint), body, signal }, replySchema);
  const text = reply.content.find((block) => block.type === 'text')?.text;
  return {
    output: UNUSABLE.get(reply.stop_reason ?? '')?.() ?? text ?? malformed(),
    inputTokens: reply.usage?.input_tokens,
    outputTokens: reply.usage?.output_tokens,
  };
}

/** Anthropic's Messages API. */
export const anthropic: Adapter = {
  complete(call) {
    const formats = [{ output_config: { format: { type: 'json_schema', schema: call.prompt.schema } } }, {}];
    return withBestForms(call.endpoint, { format: formats }, (format) => complete(call, format));
  },
  listModels: (endpoint, signal) => fetchModels(endpoint, { headers: headersFor(endpoint), signal }),
};
