// Scripted models. Each sees only the prompt, as a real one does.
import type { Model } from './providers';

export const templateOf = (instructions: string) =>
  instructions.includes('"lists"') ? 'listing' : instructions.includes('"companies"') ? 'prose' : 'detail';

/** The lists of a listing prompt, with their columns' sample cells. */
export function listsIn(input: string) {
  return input
    .split(/\n(?=L\d+:)/)
    .slice(1)
    .map((block) => ({
      list: block.slice(0, block.indexOf(':')),
      columns: [...block.matchAll(/^(c\d+) .*?: (\[".*\])$/gm)].map(([, column, cells]) => ({
        column,
        cells: JSON.parse(cells) as string[],
      })),
    }));
}

export const linesIn = (input: string) =>
  [...input.matchAll(/^\[(\d+)\] (?:# |\(\w+\) )?(.*)$/gm)].map(([, node, text]) => ({ node: Number(node), text }));

/** Labels each column that has one of these cells, as in `{ name: ['Acme'] }`, in the lists that have a `name` column. */
export function labelling(cellsByField: Record<string, string[]>, input: string) {
  const lists = listsIn(input).map(({ list, columns }) => ({
    list,
    columns: Object.entries(cellsByField).flatMap(([field, wanted]) => {
      const found = columns.find(({ cells }) => cells.some((cell) => wanted.includes(cell)));
      return found ? [{ column: found.column, field }] : [];
    }),
  }));
  return { lists: lists.filter(({ columns }) => columns.some(({ field }) => field === 'name')) };
}

/** Those of the values that the prompt shows, each with its line. */
export function factsIn(input: string, values: Record<string, string>) {
  const lines = linesIn(input);
  return Object.entries(values).flatMap(([field, value]) => {
    const line = lines.find(({ text }) => text === value) ?? lines.find(({ text }) => text.includes(value));
    return line ? [{ field, value, node: line.node }] : [];
  });
}

/** A model that is right about these companies, each given as its fields' values. */
export const knowing =
  (companies: Record<string, string>[]): Model =>
  ({ instructions, input }) => {
    const template = templateOf(instructions);
    const fields = [...new Set(companies.flatMap(Object.keys))];
    if (template === 'listing') {
      return labelling(Object.fromEntries(fields.map((field) => [field, companies.map((one) => one[field])])), input);
    }
    const named = companies.filter(({ name }) => input.includes(name));
    if (template === 'detail') return { facts: factsIn(input, named[0] ?? {}) };
    return {
      companies: named.map(({ name, ...rest }) => ({
        name,
        node: factsIn(input, { name })[0].node,
        facts: factsIn(input, rest),
      })),
    };
  };
