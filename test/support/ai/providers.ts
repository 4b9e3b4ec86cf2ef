// Loopback stand-ins for the AI providers. Each turns down, in its own error format, what its documentation forbids.
import type { Reply, Respond, Visit } from '../web';
import { schemaFault } from './schema-rules';

export const KEY = 'sk-stand-in-0123456789abcdef';
export const MODEL = 'stand-in-1';

export interface Asked {
  instructions: string;
  input: string;
}

/** Gives the answer: an object is sent as JSON, a string as it is. */
export type Model = (asked: Asked) => unknown;

export const json = (status: number, body: unknown, headers = {}): Reply => ({
  status,
  body: JSON.stringify(body),
  headers: { 'content-type': 'application/json', ...headers },
});

export const chatReply = (content: string | null, finish = 'stop', more = {}): Reply =>
  json(200, { choices: [{ finish_reason: finish, message: { role: 'assistant', content } }], ...more });

export const chatError = (status: number, error: object, headers = {}): Reply => json(status, { error }, headers);

export const anthropicError = (status: number, type: string, message: string, more = {}, headers = {}): Reply =>
  json(status, { type: 'error', error: { type, message, ...more }, request_id: 'req_1' }, headers);

const asText = (answer: unknown): string => (typeof answer === 'string' ? answer : JSON.stringify(answer));
const tokensIn = (text: string): number => Math.ceil(text.length / 4);
const MODELS = json(200, { data: [{ id: 'stand-in-2' }, { id: MODEL }] });
const CHAT_FIELDS = ['model', 'messages', 'response_format'];

const CHAT_RULES = {
  openai: { keyed: true, fields: ['max_completion_tokens'] },
  openrouter: { keyed: true, fields: ['max_tokens', 'provider'] },
  gemini: { keyed: true, fields: ['max_tokens'] },
  ollama: { keyed: false, fields: ['max_tokens', 'reasoning_effort'] },
  'lm-studio': { keyed: false, fields: ['max_tokens'] },
  compatible: { keyed: false, fields: ['max_tokens'] },
};

function chatFault(provider: keyof typeof CHAT_RULES, body): string | undefined {
  const { fields } = CHAT_RULES[provider];
  const unknown = Object.keys(body).find((field) => ![...CHAT_FIELDS, ...fields].includes(field));
  if (unknown) return `Unsupported parameter: ${unknown}`;
  if (fields.some((field) => !body[field])) return 'A parameter is missing';
  if (provider === 'openrouter' && body.provider.require_parameters !== true) return 'require_parameters is missing';
  const format = body.response_format;
  if (format?.type === 'json_object') {
    if (provider === 'lm-studio') return "'response_format.type' must be 'json_schema' or 'text'";
    return JSON.stringify(body.messages).includes('JSON') ? undefined : 'The messages must mention JSON';
  }
  if (!format) return undefined;
  const { name, strict, schema } = format.json_schema;
  return /^[\w-]{1,64}$/.test(name) && strict ? schemaFault('openai', schema) : 'Bad name, or not strict';
}

const chat =
  (provider: keyof typeof CHAT_RULES) =>
  (model: Model): Respond =>
  async (url, { method, headers, body: text }) => {
    if (CHAT_RULES[provider].keyed && headers.authorization !== `Bearer ${KEY}`) {
      return provider === 'gemini'
        ? json(400, [{ error: { code: 400, message: 'Please pass a valid API key', status: 'INVALID_ARGUMENT' } }])
        : chatError(401, { message: `Incorrect API key provided: ${headers.authorization}`, code: 'invalid_api_key' });
    }
    if (method === 'GET' && url.pathname.endsWith('/models')) return MODELS;
    if (method !== 'POST' || !url.pathname.endsWith('/chat/completions')) return undefined;
    const body = JSON.parse(text);
    const fault = chatFault(provider, body);
    if (fault) return chatError(400, { message: fault, type: 'invalid_request_error' });
    if (body.model !== MODEL) return chatError(404, { message: `No model ${body.model}`, code: 'model_not_found' });
    const [instructions, input] = body.messages.map(({ content }) => content);
    const content = asText(await model({ instructions, input }));
    const usage = { prompt_tokens: tokensIn(instructions + input), completion_tokens: tokensIn(content) };
    return chatReply(content, 'stop', { usage });
  };

const anthropic =
  (model: Model): Respond =>
  async (url, { method, headers, body: text }) => {
    const invalid = (message: string) => anthropicError(400, 'invalid_request_error', message);
    if (headers['anthropic-dangerous-direct-browser-access'] !== 'true') return invalid('A header is missing');
    if (headers['anthropic-version'] !== '2026-10-21') return invalid('Unknown version');
    if (headers['x-api-key'] !== KEY) return anthropicError(401, 'authentication_error', 'invalid x-api-key');
    if (method === 'GET' && url.pathname === '/v1/models') return MODELS;
    if (url.pathname !== '/v1/messages' || headers['content-type'] !== 'application/json') return undefined;
    const { model: _model, max_tokens, system, messages, output_config, ...rest } = JSON.parse(text);
    if (!max_tokens || Object.keys(rest).length > 0) return invalid('Missing or extra inputs');
    if (messages.some(({ role }) => role === 'system')) return invalid('Unexpected role');
    const fault = output_config && schemaFault('anthropic', output_config.format.schema);
    if (fault) return invalid(fault);
    const answer = asText(await model({ instructions: system, input: messages[0].content }));
    return json(200, {
      content: [
        { type: 'thinking', thinking: 'Let me {see}.' },
        { type: 'text', text: answer },
      ],
      stop_reason: 'end_turn',
      usage: { input_tokens: tokensIn(system + messages[0].content), output_tokens: tokensIn(answer) },
    });
  };

const formOf = ({ body, headers }: Visit) =>
  new Response(body, { headers: { 'content-type': headers['content-type'] ?? '' } }).formData();

const firecrawl =
  (model: Model): Respond =>
  async (url, visit) => {
    const invalid = (error: string, status = 400) => json(status, { success: false, error });
    if (visit.headers.authorization !== `Bearer ${KEY}`) return invalid('Unauthorized: Invalid token', 401);
    if (url.pathname !== '/v2/parse') return undefined;
    const form = await formOf(visit);
    const file = form.get('file') as File;
    const options = JSON.parse(form.get('options') as string);
    if (!file.name.endsWith('.html')) return invalid('Unsupported file type');
    if (['actions', 'waitFor', 'maxAge', 'jsonOptions'].some((key) => key in options)) return invalid('Unknown key');
    if (options.timeout < 1000 || options.timeout > 300_000) return invalid('timeout is out of range');
    const { schema, prompt } = options.formats.find(({ type }) => type === 'json');
    const fault = schemaFault('firecrawl', schema);
    if (fault) return invalid(fault);
    const input = (await file.text())
      .replace(/<[^>]*>/g, '')
      .replace(/&(lt|gt|quot|amp);/g, (_, name) => ({ lt: '<', gt: '>', quot: '"', amp: '&' })[name]);
    const data = { json: await model({ instructions: prompt, input }), metadata: { statusCode: 200 } };
    return json(200, { success: true, data });
  };

export const STAND_INS = {
  openai: chat('openai'),
  openrouter: chat('openrouter'),
  gemini: chat('gemini'),
  ollama: chat('ollama'),
  'lm-studio': chat('lm-studio'),
  compatible: chat('compatible'),
  anthropic,
  firecrawl,
};
