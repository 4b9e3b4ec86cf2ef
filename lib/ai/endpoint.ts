import {
  type Endpoint,
  endpointSchema,
  PROVIDER_NAMES,
  PROVIDERS,
  type Provider,
  TIMEOUT_SECONDS,
  TOKEN_CAP,
} from '../model/ai-settings';

export const presetFor = (provider: Provider): Endpoint => ({
  provider,
  address: PROVIDERS[provider].address,
  key: '',
  model: '',
  timeoutSeconds: TIMEOUT_SECONDS.usual,
  tokenCap: TOKEN_CAP.usual,
});

/** Whether the user chooses a model at this provider. */
export const hasModels = (provider: Provider): boolean => ['chat', 'anthropic'].includes(PROVIDERS[provider].api);

const CALL_PATH = /\/(?:chat\/completions|messages|models|scrape|parse)$/;
const LOCAL_HOST = /^(?:localhost|[\d.]+|\[[\d:a-f]+\]|[^.]+|.+\.local)(?::\d+)?(?:\/|$)/i;

/** The base address in what people paste: no scheme, a trailing slash, or the whole address of a call. */
function baseAddress(typed: string): string {
  const text = typed.trim();
  const address = text.includes('://') ? text : `${LOCAL_HOST.test(text) ? 'http' : 'https'}://${text}`;
  if (!URL.canParse(address)) return text;
  const url = new URL(address);
  url.pathname = url.pathname.replace(/\/+$/, '').replace(CALL_PATH, '');
  return url.href.replace(/\/$/, '');
}

/** The endpoint as it is stored and called. A preset's bare host gets the preset's path. */
export function tidyEndpoint(typed: Endpoint): Endpoint {
  const preset = PROVIDERS[typed.provider].address;
  const base = baseAddress(typed.address);
  const isBare = preset !== '' && URL.canParse(base) && new URL(base).origin === base;
  return {
    ...typed,
    address: isBare ? base + new URL(preset).pathname : base,
    key: typed.key.trim().replace(/^Bearer\s+/i, ''),
    workspace: (typed.provider === 'anthropic' && typed.workspace?.trim()) || undefined,
    model: typed.model.trim(),
  };
}

/** An endpoint given only by its address. Where that is a preset's, the preset's quirks apply. */
export function endpointAt(given: Pick<Endpoint, 'address' | 'key' | 'model'>): Endpoint {
  const base = `${baseAddress(given.address)}/`;
  const preset = PROVIDER_NAMES.find((name) => {
    const { api, address } = PROVIDERS[name];
    return (
      api === 'chat' &&
      address !== '' &&
      base.replace('127.0.0.1', 'localhost').startsWith(`${new URL(address).origin}/`)
    );
  });
  return tidyEndpoint({ ...presetFor(preset ?? 'compatible'), ...given });
}

/** What keeps a tidy endpoint from being reached, as a sentence for the user. */
export function connectionProblem({ provider, address, key, workspace = '' }: Endpoint): string | undefined {
  const facts = PROVIDERS[provider];
  if (facts.api === 'built-in') return undefined;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) return 'The address must be a web address, such as https://host/v1.';
  if (url.username || url.password || url.search || url.hash) {
    return 'The address must end with its path and hold no password. A key goes in the key field.';
  }
  if (facts.key === 'required' && key === '') return `${facts.label} needs an API key.`;
  if (/[^!-~]/.test(key)) return 'The key holds a space or a character that no key has. Copy it again.';
  if (/[^!-~]/.test(workspace)) return 'The workspace ID holds a space or a character that no ID has. Copy it again.';
  return undefined;
}

/** What keeps a tidy endpoint from being asked, as a sentence for the user. */
export function endpointProblem(endpoint: Endpoint): string | undefined {
  const { timeoutSeconds, tokenCap } = endpointSchema.shape;
  const problem = connectionProblem(endpoint);
  if (problem) return problem;
  if (hasModels(endpoint.provider) && endpoint.model === '') return 'No model is chosen. Name one.';
  if (!timeoutSeconds.safeParse(endpoint.timeoutSeconds).success) {
    return `The time-out must be between ${TIMEOUT_SECONDS.least} and ${TIMEOUT_SECONDS.most} seconds.`;
  }
  if (!tokenCap.safeParse(endpoint.tokenCap).success) {
    return `The cap must be a whole number of at least ${TOKEN_CAP.least.toLocaleString('en')} tokens.`;
  }
  return undefined;
}
