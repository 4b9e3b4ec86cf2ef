import * as z from 'zod/mini';
import { type Adapter, type Call, type Completion, type Prompt, withBestFormat } from './adapter';
import { AiFailure, cutOff, malformed, notAnApi, refused } from './failure';
import { bearer, countSchema, exchange, fetchModels } from './http';
import { promptTokens } from './prompts';

/** An endpoint that counts this much less than our estimate has dropped part of the prompt. */
const TRUNCATED_BELOW = 0.45;
/** Ollama cuts a prompt to about half its window. Counts far below that are a cache's, not a cut's. */
const SMALLEST_CUT_TOKENS = 500;

const replySchema = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.nullish(z.string()),
      message: z.nullish(z.object({ content: z.nullish(z.string()), refusal: z.nullish(z.string()) })),
    }),
  ),
  usage: z.nullish(z.object({ prompt_tokens: countSchema, completion_tokens: countSchema })),
});

type Choice = z.infer<typeof replySchema>['choices'][number];

const formatsFor = ({ name, schema }: Prompt): object[] => [
  { response_format: { type: 'json_schema', json_schema: { name, strict: true, schema } } },
  { response_format: { type: 'json_object' } },
  {},
];

function outputOf({ finish_reason: finish, message }: Choice): Completion['output'] {
  if (message?.refusal || finish === 'content_filter') return refused();
  if (finish === 'length') return cutOff();
  if (finish === 'error') return new AiFailure('retry', 'The model failed in the middle of its answer.');
  return message?.content ?? malformed();
}

/** Ollama answers 200 to a prompt that overflows its window, having dropped the start: our instructions. */
function lostItsStart({ endpoint, prompt }: Call, counted: number | undefined): boolean {
  if (counted === undefined || !['ollama', 'compatible'].includes(endpoint.provider)) return false;
  return counted >= SMALLEST_CUT_TOKENS && counted < promptTokens(prompt) * TRUNCATED_BELOW;
}

async function complete(call: Call, format: object): Promise<Completion> {
  const { endpoint, prompt, maxOutputTokens, signal } = call;
  const isRouted = endpoint.provider === 'openrouter';
  const body = {
    model: endpoint.model,
    messages: [
      { role: 'system', content: prompt.instructions },
      { role: 'user', content: prompt.input },
    ],
    [isRouted || endpoint.provider === 'openai' ? 'max_completion_tokens' : 'max_tokens']: maxOutputTokens,
    ...format,
    ...(isRouted && { provider: { require_parameters: true } }),
  };
  const request = { headers: bearer(endpoint), body, signal };
  const { choices, usage } = await exchange(endpoint, '/chat/completions', request, replySchema);
  if (!choices[0]) throw notAnApi();
  const output = lostItsStart(call, usage?.prompt_tokens)
    ? new AiFailure('shorten', 'The model saw only part of the page. For Ollama, raise OLLAMA_CONTEXT_LENGTH.')
    : outputOf(choices[0]);
  return { output, inputTokens: usage?.prompt_tokens, outputTokens: usage?.completion_tokens };
}

/** OpenAI's chat completions, as OpenAI, OpenRouter, Gemini, Ollama, LM Studio and llama.cpp speak them. */
export const chat: Adapter = {
  complete: (call) => withBestFormat(call.endpoint, formatsFor(call.prompt), (format) => complete(call, format)),
  listModels: (endpoint, signal) => fetchModels(endpoint, '/models', { headers: bearer(endpoint), signal }),
};
