import type { Prompt } from '../../lib/ai/adapter';
import { promptFor } from '../../lib/ai/prompts';
import { readWithModel } from '../../lib/extraction/ai/read-with-model';
import { readPage } from '../../lib/extraction/chain';
import type { Ask } from '../../lib/model/ai';
import type { Field } from '../../lib/model/fields';
import type { ListChoice, ListSummary } from '../../lib/model/lists';
import type { Reading } from '../../lib/model/reading';
import { fingerprint } from '../../lib/text/fingerprint';

export const SPOILS = ['list', 'name', 'field'] as const;

export interface ModelOptions {
  /** By the number of their prompt, or else by its template. Without them, no model is asked. */
  answers?: Record<string, unknown>;
  spoil?: (typeof SPOILS)[number];
}

export interface Question {
  /** It follows from the prompt's text, and tells nothing of the page. */
  number: string;
  prompt: Prompt;
  /** About the characters of its request to an OpenAI-compatible endpoint. */
  bodyLength: number;
  answered: boolean;
}

export interface Replayed {
  reading: Reading;
  questions: Question[];
}

/** What a request's body holds besides the prompt. */
const ENVELOPE = 220;
/** For a field, the one that its column is passed off as. */
const MISTAKEN_FOR: Partial<Record<Field, Field>> = {
  foundedYear: 'investmentYear',
  investmentYear: 'exitYear',
  founders: 'ceo',
  ceo: 'founders',
  industry: 'acquirer',
  location: 'acquirer',
  description: 'industry',
};

/** A choice that makes the local tiers misread the page, where it has a list or column to mistake. */
function spoiledChoice(lists: ListSummary[], how: ModelOptions['spoil']): ListChoice | undefined {
  const [chosen, ...further] = lists.filter((list) => list.chosen);
  if (!chosen) return undefined;
  const other = lists.find(
    (list) => !list.chosen && list.names.length > 2 && !list.names.some((name) => chosen.names.includes(name)),
  );
  if (how === 'list') return other && [{ key: other.key, columns: {} }];
  const isNameLike = ({ field, samples }: ListSummary['columns'][number]): boolean =>
    field !== 'name' &&
    new Set(samples).size > 2 &&
    samples.every((text) => text && text.length < 60 && !/[/_]/.test(text));
  const column = chosen.columns.find((each) =>
    how === 'name' ? isNameLike(each) : each.field && MISTAKEN_FOR[each.field],
  );
  const use = how === 'name' ? 'name' : column?.field && MISTAKEN_FOR[column.field];
  const rest = further.map(({ key }) => ({ key, columns: {} }));
  return column && use && [{ key: chosen.key, columns: { [column.key]: use } }, ...rest];
}

/** Runs the chain, with its local reading spoiled and the model's answers replayed where that is asked for. */
export async function readAndReplay(
  document: Document,
  url: string,
  { answers, spoil }: ModelOptions,
): Promise<Replayed> {
  const plain = await readPage(document, url);
  const choice = spoil && spoiledChoice(plain.structure.lists, spoil);
  const { reading, structure, context } = choice ? await readPage(document, url, { choice }) : plain;
  const questions: Question[] = [];
  if (!answers || !context) return { reading, questions };

  const ask: Ask = async (request) => {
    if (request.kind !== 'question') return { ok: true, value: [] };
    const prompt = promptFor(request.template, request.input);
    const number = String(Number.parseInt(fingerprint(request.template, request.input).slice(-7), 36)).padStart(
      10,
      '0',
    );
    const key = number in answers ? number : request.template;
    const answered = key in answers;
    questions.push({ number, prompt, answered, bodyLength: JSON.stringify(prompt).length + ENVELOPE });
    return answered ? { ok: true, value: answers[key] } : { ok: false, cause: `Prompt ${number} has no answer.` };
  };
  // The model is not told of the choice, which it would take for a person's.
  return { reading: await readWithModel({ ...context, request: {} }, structure, reading, ask), questions };
}
