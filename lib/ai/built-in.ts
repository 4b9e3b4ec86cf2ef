import type { Adapter } from './adapter';
import { AiFailure, malformed, tooLong } from './failure';

export type Availability = 'unavailable' | 'downloadable' | 'downloading' | 'available';

/** The part of the Prompt API that is used here. Chrome renamed the `input…` members to `context…`. */
interface Session {
  contextWindow?: number;
  inputQuota?: number;
  measureContextUsage?(text: string, options: object): Promise<number>;
  measureInputUsage?(text: string, options: object): Promise<number>;
  prompt(text: string, options: object): Promise<string>;
  destroy(): void;
}

declare const LanguageModel: {
  availability(options: object): Promise<Availability>;
  create(options: object): Promise<Session>;
};

const ENGLISH = [{ type: 'text', languages: ['en'] }];
const LANGUAGES = { expectedInputs: ENGLISH, expectedOutputs: ENGLISH };

export async function builtInAvailability(): Promise<Availability> {
  return typeof LanguageModel === 'undefined' ? 'unavailable' : LanguageModel.availability(LANGUAGES);
}

/** Has Chrome download its model, reporting progress from 0 to 1. Chrome starts that only from a click. */
export async function downloadBuiltIn(onProgress: (share: number) => void): Promise<void> {
  const monitor = (target: EventTarget): void =>
    target.addEventListener('downloadprogress', (event) => onProgress((event as ProgressEvent).loaded));
  (await LanguageModel.create({ ...LANGUAGES, monitor })).destroy();
}

function explain(error: unknown): AiFailure {
  if (error instanceof AiFailure) return error;
  const name = error instanceof Error ? error.name : 'error';
  if (name === 'QuotaExceededError') return tooLong();
  if (name === 'SyntaxError') return malformed();
  return name === 'NotSupportedError'
    ? new AiFailure('skip', "Chrome's built-in model does not support this page's language or the answer's format.")
    : new AiFailure('skip', `Chrome's built-in model failed (${name}).`);
}

/** Chrome's on-device model. A session keeps its history, so each question gets a new one. */
export const builtIn: Adapter = {
  async complete({ prompt, signal }) {
    if ((await builtInAvailability()) !== 'available') {
      throw new AiFailure(
        'stop',
        "Chrome's built-in model is not on this computer. Download it or choose another provider.",
      );
    }
    let session: Session | undefined;
    try {
      const initialPrompts = [{ role: 'system', content: prompt.instructions }];
      session = await LanguageModel.create({ ...LANGUAGES, initialPrompts, signal });
      const options = { responseConstraint: prompt.schema, signal };
      const size = await (session.measureContextUsage ?? session.measureInputUsage)?.call(
        session,
        prompt.input,
        options,
      );
      if ((size ?? 0) > (session.contextWindow ?? session.inputQuota ?? Number.POSITIVE_INFINITY)) throw tooLong();
      return { output: await session.prompt(prompt.input, options) };
    } catch (error) {
      throw explain(error);
    } finally {
      session?.destroy();
    }
  },
};
