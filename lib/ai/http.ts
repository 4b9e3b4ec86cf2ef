import * as z from 'zod/mini';
import type { Endpoint } from '../model/ai-settings';
import { parseJson } from '../text/parse';
import { AiFailure, notAnApi } from './failure';
import { httpFailure } from './http-failure';

/** Shorter keys are placeholders such as "ollama", which a page may well say. */
const SHORTEST_SECRET = 8;

export const bearer = ({ key }: Endpoint): Record<string, string> => (key ? { authorization: `Bearer ${key}` } : {});

interface ApiRequest {
  headers: Record<string, string>;
  /** With a body it is a POST. */
  body?: FormData | object;
  signal: AbortSignal;
}

async function send(
  endpoint: Endpoint,
  path: string,
  { headers, body, signal }: ApiRequest,
): Promise<[Response, string]> {
  const isJson = body !== undefined && !(body instanceof FormData);
  try {
    const response = await fetch(endpoint.address + path, {
      method: body ? 'POST' : 'GET',
      headers: isJson ? { ...headers, 'content-type': 'application/json' } : headers,
      body: isJson ? JSON.stringify(body) : body,
      credentials: 'omit',
      // A redirect would carry the key and the page to an address that the user did not choose.
      redirect: 'manual',
      signal,
    });
    return [response, await response.text()];
  } catch {
    throw new AiFailure(
      'retry',
      `${new URL(endpoint.address).host} could not be reached. Check the address, that the server is running, and that Assay may access it (Test connection asks for that).`,
    );
  }
}

/** Calls the endpoint and gives its reply in the schema's shape. The key is blotted out before anything reads it. */
export async function callApi<T>(
  endpoint: Endpoint,
  path: string,
  request: ApiRequest,
  schema: z.ZodMiniType<T>,
): Promise<T> {
  const [response, raw] = await send(endpoint, path, request);
  const text = endpoint.key.length < SHORTEST_SECRET ? raw : raw.replaceAll(endpoint.key, '[key]');
  const body = parseJson(text);
  const failure = httpFailure(endpoint, response, body);
  if (failure) throw failure;
  const reply = schema.safeParse(body);
  if (!reply.success) throw notAnApi();
  return reply.data;
}

/** A token count, where the endpoint gives a believable one. */
export const countSchema = z.catch(z.optional(z.int().check(z.positive())), undefined);

const modelsSchema = z.object({ data: z.array(z.object({ id: z.string() })) });

export async function fetchModels(endpoint: Endpoint, request: ApiRequest): Promise<string[]> {
  const { data } = await callApi(endpoint, '/models', request, modelsSchema);
  return data.map(({ id }) => id).sort();
}
