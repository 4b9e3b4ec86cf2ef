import type { Endpoint } from '../model/ai-settings';
import { adapterFor, askEndpoint } from './ask-endpoint';
import { outputAllowance, retryOnOverflow } from './budget';
import { AiFailure } from './failure';
import { promptFor, promptTokens } from './prompts';

const MODEL_LIST_TIMEOUT_MS = 15_000;
const SAMPLE_COMPANY = 'Quillfeather Robotics';
const SAMPLE_PAGE = [
  `[1] # ${SAMPLE_COMPANY}`,
  '[2] Builds picking robots for greenhouses.',
  '[3] CEO: Maren Oakhollow',
  '[4] We led the Series A in 2021.',
].join('\n');

export interface ConnectionReport {
  /** `misread`: the endpoint works, but the model did not find the sample's company. */
  outcome: 'works' | 'misread' | 'failed';
  sentence: string;
}

/** Has the model read a made-up company page. A list of models proves less: Ollama gives one and then refuses a POST. */
export async function testConnection(endpoint: Endpoint): Promise<ConnectionReport> {
  const question = { template: 'detail', input: SAMPLE_PAGE } as const;
  const inputTokens = promptTokens(promptFor(question.template, question.input));
  let tokens = 0;
  const onSpent = async (input: number, output: number): Promise<void> => {
    tokens += input + output;
  };
  try {
    const { facts } = await retryOnOverflow(endpoint, () =>
      askEndpoint(endpoint, question, { maxOutputTokens: outputAllowance(endpoint, inputTokens), onSpent }),
    );
    return facts.some(({ field, value }) => field === 'name' && value.includes(SAMPLE_COMPANY))
      ? { outcome: 'works', sentence: `The model read a sample page, for ${tokens} tokens.` }
      : { outcome: 'misread', sentence: 'The model did not find the company on a sample page. Try a stronger model.' };
  } catch (error) {
    if (error instanceof AiFailure) return { outcome: 'failed', sentence: error.message };
    throw error;
  }
}

/** The models that the endpoint offers. Throws `AiFailure`. */
export async function listModels(endpoint: Endpoint): Promise<string[]> {
  return (await adapterFor(endpoint).listModels?.(endpoint, AbortSignal.timeout(MODEL_LIST_TIMEOUT_MS))) ?? [];
}
