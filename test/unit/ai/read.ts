import { promptFor } from '../../../lib/ai/prompts';
import { readPage } from '../../../lib/extraction/chain';
import { parseHtml } from '../../../lib/page/html';
import { SITE } from '../../support/ai/pages';

/** The chain with a scripted model in the worker's place. A model that returns `{ ok: false }` has failed. */
export function chainWith(model) {
  const prompts = [];
  const kept = { rules: new Map(), layouts: new Map() };
  async function ask(request) {
    if (request.kind === 'recall') return { ok: true, value: [...kept[request.topic].values()] };
    if (request.kind === 'remember')
      return { ok: true, value: kept[request.topic].set(request.id, JSON.parse(JSON.stringify(request.value))) };
    const prompt = promptFor(request.template, request.input);
    prompts.push(prompt);
    const value = await model(prompt);
    return value?.ok === false ? value : { ok: true, value };
  }
  async function read(html, path = '/portfolio', request = {}) {
    const document = parseHtml(html);
    const { reading } = await readPage(document, SITE + path, { ai: 'public-pages', ...request }, { ask });
    return reading;
  }
  return { read, prompts, ask };
}

export const readLocally = async (html, path = '/portfolio') => (await readPage(parseHtml(html), SITE + path)).reading;

export const valuesOf = ({ values }) =>
  Object.fromEntries(Object.entries(values).map(([field, { value }]) => [field, value]));
export const namesOf = ({ findings }) => findings.map(({ values }) => values.name.value);
export const signalsOf = ({ signals }) => signals.map(({ name }) => name);
export const methodsOf = ({ findings }) => [...new Set(findings.map(({ method }) => method))];
export const setAsideOf = ({ ai }) => namesOf({ findings: ai.setAside });
