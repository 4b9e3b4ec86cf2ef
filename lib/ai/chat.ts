import * as z from 'zod/mini';
import { type Adapter, type Call, type Completion, type Forms, withBestForms } from './adapter';
import { AiFailure, cutOff, malformed, notAnApi, Overflow, refused } from './failure';
import { bearer, callApi, countSchema, fetchModels } from './http';
import { promptTokens } from './prompts';

/** An endpoint that counts this much less than our estimate has dropped part of the prompt. */
const TRUNCATED_BELOW = 0.55;
/** Ollama cuts a prompt to about half its context. A count far below that means that the prompt was cached, not cut. */
const SMALLEST_CUT_TOKENS = 500;

const replySchema = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.nullish(z.string()),
      message: z.nullish(z.object({ content: z.nullish(z.string()), refusal: z.nullish(z.string()) })),
    }),
  ),
  usage: z.nullish(z.object({ prompt_tokens: countSchema, completion_tokens: countSchema, total_tokens: countSchema })),
});

type Choice = z.infer<typeof replySchema>['choices'][number];

function formsFor({ endpoint: { provider }, prompt: { name, schema }, maxOutputTokens }: Call): Forms {
  const limit = [{ max_tokens: maxOutputTokens }, { max_completion_tokens: maxOutputTokens }];
  const strict = { response_format: { type: 'json_schema', json_schema: { name, strict: true, schema } } };
  const formats = [strict, { response_format: { type: 'json_object' } }];
  // OpenRouter may ignore a format unless told to use only hosts that take every parameter, and answers 404 if none does.
  const routing = provider === 'openrouter' && { provider: { require_parameters: true } };
  return {
    format: [...formats.map((format) => ({ ...format, ...routing })), {}],
    limit: provider === 'openai' ? limit.reverse() : limit,
    // Ollama thinks by default, which would use up a small context.
    ...(provider === 'ollama' && { thinking: [{ reasoning_effort: 'none' }, { reasoning_effort: 'low' }, {}] }),
  };
}

function outputOf({ finish_reason: finish, message }: Choice): Completion['output'] {
  if (message?.refusal || finish === 'content_filter') return refused();
  if (finish === 'length') return cutOff();
  if (finish === 'error') return new AiFailure('retry', 'The model failed in the middle of its answer.');
  return message?.content ?? malformed();
}

/** Ollama answers 200 to a prompt that overflows its context, having dropped the start: our instructions. */
function lostItsStart({ endpoint, prompt }: Call, counted: number | undefined): boolean {
  if (counted === undefined || !['ollama', 'compatible'].includes(endpoint.provider)) return false;
  return counted >= SMALLEST_CUT_TOKENS && counted < promptTokens(prompt) * TRUNCATED_BELOW;
}

async function complete(call: Call, options: object): Promise<Completion> {
  const { endpoint, prompt, signal } = call;
  const messages = [
    { role: 'system', content: prompt.instructions },
    { role: 'user', content: prompt.input },
  ];
  const body = { model: endpoint.model, messages, ...options };
  const request = { headers: bearer(endpoint), body, signal };
  const { choices, usage } = await callApi(endpoint, '/chat/completions', request, replySchema);
  if (!choices[0]) throw notAnApi();
  const output = lostItsStart(call, usage?.prompt_tokens)
    ? new Overflow('The model saw only part of the page. For Ollama, raise OLLAMA_CONTEXT_LENGTH.')
    : outputOf(choices[0]);
  const { prompt_tokens: inputTokens, completion_tokens: answered = 0, total_tokens: total = 0 } = usage ?? {};
  // Gemini's thinking shows only in the total.
  return { output, inputTokens, outputTokens: Math.max(answered, total - (inputTokens ?? total)) || undefined };
}

/** OpenAI's chat completions, as OpenAI, OpenRouter, Gemini, Ollama, LM Studio and llama.cpp speak them. */
export const chat: Adapter = {
  complete: (call) => withBestForms(call.endpoint, formsFor(call), (options) => complete(call, options)),
  listModels: (endpoint, signal) => fetchModels(endpoint, { headers: bearer(endpoint), signal }),
};
