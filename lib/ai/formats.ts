import type { Endpoint } from '../model/ai-settings';
import { AiFailure } from './failure';

/** Which format each model took, so that it turns down the better ones once and not on every page. */
const accepted = new Map<string, number>();

/** Tries the ways of asking for JSON, strictest first, for as long as the endpoint objects to the format. */
export async function withBestFormat<T>(
  { address, model }: Endpoint,
  formats: object[],
  attempt: (format: object) => Promise<T>,
): Promise<T> {
  const key = `${address} ${model}`;
  for (let index = accepted.get(key) ?? 0; ; index++) {
    try {
      const result = await attempt(formats[index] ?? {});
      accepted.set(key, index);
      return result;
    } catch (error) {
      if (!(error instanceof AiFailure && error.remedy === 'reformat' && index + 1 < formats.length)) throw error;
    }
  }
}
