import PQueue from 'p-queue';
import { type AskAnswer, type AskRequest, askRequestSchema } from '../model/ai';
import type { Endpoint, Provider } from '../model/ai-settings';
import { cachedValue, updateAiUsage, updateCache } from '../storage/ai';
import { getRun } from '../storage/runs';
import { askEndpoint, type Question } from './ask-endpoint';
import { retryOnOverflow, withinCap } from './budget';
import { endpointProblem } from './endpoint';
import { AiFailure } from './failure';
import { promptFor, promptTokens } from './prompts';

/** An endpoint that keeps failing would otherwise cost each of a firm's pages a time-out or a call. */
const MAX_FAILURES_IN_A_ROW = 3;
/** How many of the model's rules for listings, and layouts of company pages, are kept for a site. */
const KEPT = { rules: 40, layouts: 6 };
/** These work on one question at a time, so the others would spend their time-out waiting. */
const ON_THIS_COMPUTER: Provider[] = ['ollama', 'lm-studio', 'built-in'];
const oneAtATime = new PQueue({ concurrency: 1 });

interface Remembered {
  id: string;
  value: unknown;
}

async function cacheKey({ provider, address, model }: Endpoint, ...parts: string[]): Promise<string> {
  const bytes = new TextEncoder().encode(JSON.stringify([provider, address, model, ...parts]));
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))));
}

/** Only our own sentences are passed on: nobody knows what another error's text holds. */
function failureOf(error: unknown): AiFailure {
  if (error instanceof AiFailure) return error;
  return new AiFailure('skip', `The AI tier failed (${error instanceof Error ? error.name : 'error'}).`);
}

/** The usage is stored, so a run that has stopped stays stopped when the worker restarts. */
function noteFailure(runId: string, error: unknown): Promise<void> {
  const { remedy, message } = failureOf(error);
  return updateAiUsage(runId, (usage) => {
    if (remedy !== 'shorten') usage.failuresInARow++;
    if (remedy === 'stop' || usage.failuresInARow >= MAX_FAILURES_IN_A_ROW) usage.stopped ??= message;
  });
}

const investorIdOf = async (runId: string) => (await getRun(runId))?.investorId;

async function answerQuestion(endpoint: Endpoint, runId: string, question: Question): Promise<unknown> {
  const problem = endpointProblem(endpoint);
  if (problem) throw new AiFailure('stop', problem);
  const prompt = promptFor(question.template, question.input);
  const key = await cacheKey(endpoint, prompt.instructions, prompt.input);
  const cached = await cachedValue(key);
  if (cached !== undefined) {
    await updateAiUsage(runId, (usage) => usage.cached++);
    return cached;
  }
  const onSpent = (inputTokens: number, outputTokens: number): Promise<void> =>
    updateAiUsage(runId, (usage) => {
      usage.inputTokens += inputTokens;
      usage.outputTokens += outputTokens;
    });
  const call = (): Promise<unknown> =>
    withinCap(runId, endpoint, promptTokens(prompt), async (maxOutputTokens) => {
      await updateAiUsage(runId, (usage) => usage.calls++);
      return askEndpoint(endpoint, question, { maxOutputTokens, onSpent }).catch(async (error) => {
        await noteFailure(runId, error);
        throw error;
      });
    });
  const fitted = (): Promise<unknown> => retryOnOverflow(endpoint, call);
  const answer = await (ON_THIS_COMPUTER.includes(endpoint.provider) ? oneAtATime.add(fitted) : fitted());
  await updateAiUsage(runId, (usage) => {
    usage.failuresInARow = 0;
  });
  await updateCache(key, await investorIdOf(runId), () => answer);
  return answer;
}

async function serve(endpoint: Endpoint, runId: string, request: AskRequest): Promise<unknown> {
  if (request.kind === 'question') return answerQuestion(endpoint, runId, request);
  const { url, topic } = request;
  const key = await cacheKey(endpoint, topic, new URL(url).origin);
  if (request.kind === 'recall')
    return ((await cachedValue(key)) as Remembered[] | undefined)?.map(({ value }) => value) ?? [];
  await updateCache(key, await investorIdOf(runId), (known = []) =>
    [
      ...(known as Remembered[]).filter((other) => other.id !== request.id),
      { id: request.id, value: request.value },
    ].slice(-KEPT[topic]),
  );
  return null;
}

/** Answers one request of a run from the cache or the endpoint, and keeps the run's usage. It never throws. */
export async function answerAt(endpoint: Endpoint, runId: string, request: AskRequest): Promise<AskAnswer> {
  try {
    return { ok: true, value: await serve(endpoint, runId, askRequestSchema.parse(request)) };
  } catch (error) {
    const failure = failureOf(error);
    if (failure.remedy === 'stop') await noteFailure(runId, failure).catch(() => undefined);
    return { ok: false, cause: failure.message, tooLong: failure.remedy === 'shorten' };
  }
}
