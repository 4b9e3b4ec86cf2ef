import * as z from 'zod/mini';

export interface ProviderFacts {
  label: string;
  /** The wire format. */
  api: 'chat' | 'anthropic' | 'firecrawl' | 'built-in';
  address: string;
  key: 'required' | 'optional' | 'none';
}

/** The services that the AI tier can ask. A `chat` provider is a preset of an OpenAI-compatible endpoint. */
export const PROVIDERS = {
  openai: { label: 'OpenAI', api: 'chat', address: 'https://api.openai.com/v1', key: 'required' },
  anthropic: { label: 'Anthropic', api: 'anthropic', address: 'https://api.anthropic.com/v1', key: 'required' },
  gemini: {
    label: 'Gemini',
    api: 'chat',
    address: 'https://generativelanguage.googleapis.com/v1beta/openai',
    key: 'required',
  },
  openrouter: { label: 'OpenRouter', api: 'chat', address: 'https://openrouter.ai/api/v1', key: 'required' },
  ollama: { label: 'Ollama', api: 'chat', address: 'http://localhost:11434/v1', key: 'none' },
  'lm-studio': { label: 'LM Studio', api: 'chat', address: 'http://localhost:1234/v1', key: 'optional' },
  compatible: { label: 'Another OpenAI-compatible endpoint', api: 'chat', address: '', key: 'optional' },
  firecrawl: { label: 'Firecrawl', api: 'firecrawl', address: 'https://api.firecrawl.dev/v2', key: 'optional' },
  'built-in': { label: "Chrome's built-in model", api: 'built-in', address: '', key: 'none' },
} as const satisfies Record<string, ProviderFacts>;

export type Provider = keyof typeof PROVIDERS;
export const PROVIDER_NAMES = Object.keys(PROVIDERS) as Provider[];

export const TIMEOUT_SECONDS = { least: 1, usual: 60, most: 280 } as const;
export const TOKEN_CAP = { least: 1000, usual: 500_000 } as const;

/** Where questions go. It holds the key, so it stays in the worker and the settings screen. */
export const endpointSchema = z.object({
  provider: z.enum(PROVIDER_NAMES),
  address: z.string(),
  key: z.string(),
  /** For an Anthropic key that spans workspaces: the id of the one to use. */
  workspace: z.optional(z.string()),
  model: z.string(),
  timeoutSeconds: z.number().check(z.gte(TIMEOUT_SECONDS.least), z.lte(TIMEOUT_SECONDS.most)),
  /** The most tokens, sent and received, that one run may spend. */
  tokenCap: z.int().check(z.gte(TOKEN_CAP.least)),
});

export type Endpoint = z.infer<typeof endpointSchema>;

/** What the AI tier has cost one run. */
export interface AiUsage {
  calls: number;
  /** Questions answered from the cache, at no cost. */
  cached: number;
  inputTokens: number;
  outputTokens: number;
  /** Why the run asks no more, as a sentence for the user. */
  stopped?: string;
}
