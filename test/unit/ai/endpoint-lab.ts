import { onTestFinished } from 'vitest';
import { presetFor } from '../../../lib/ai/endpoint';
import { answerAt } from '../../../lib/ai/run-answers';
import { PROVIDERS } from '../../../lib/model/ai-settings';
import { aiUsageOf } from '../../../lib/storage/ai';
import { KEY, MODEL, STAND_INS } from '../../support/ai/providers';
import { startWeb } from '../../support/web';

export const ANSWER = {
  page: 'company',
  facts: [{ field: 'name', value: 'Quillfeather Robotics', line: 1 }],
  wrong: [],
};

/**
 * A provider's stand-in on loopback, and a run that asks it. The first requests get the `scripted` replies;
 * later ones reach the stand-in.
 */
export async function endpointLab(provider, { scripted = [], model = () => ANSWER, ...settings } = {}) {
  const standIn = STAND_INS[provider](model);
  const queue = [...scripted];
  const web = await startWeb((url, visit) => queue.shift() ?? standIn(url, visit));
  onTestFinished(() => web.close());
  const path = new URL(PROVIDERS[provider].address || 'http://host/v1').pathname;
  const key = ['ollama', 'lm-studio', 'compatible'].includes(provider) ? '' : KEY;
  const address = `http://127.0.0.1:${web.httpPort}${path}`;
  const endpoint = { ...presetFor(provider), address, key, model: MODEL, ...settings };
  const runId = crypto.randomUUID();
  return {
    web,
    endpoint,
    runId,
    ask: (input = crypto.randomUUID(), template = 'detail') =>
      answerAt(endpoint, runId, { kind: 'question', template, input }),
    usage: () => aiUsageOf(runId),
    bodies: () => web.requests.map(({ body }) => JSON.parse(body)),
  };
}
