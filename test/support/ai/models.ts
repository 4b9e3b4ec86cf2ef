// Scripted models. Each sees only the prompt, as a real one does.
import type { Model } from './providers';

export function templateOf(instructions: string) {
  const shape = instructions.slice(instructions.lastIndexOf('\n'));
  if (shape.includes('"lists"')) return 'listing';
  return shape.includes('"companies"') ? 'prose' : shape.includes('"wrong"') ? 'detail' : 'review';
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;

/** The rows that a prompt shows in full, with their cells by column. */
const rowsIn = (input: string) =>
  [...input.matchAll(/^Row (\d+): (.*)$/gm)].map(([, row, cells]) => ({
    row: Number(row),
    cells: [...cells.matchAll(new RegExp(`(c\\d+) (${QUOTED})`, 'g'))].map(([, column, text]) => ({
      column,
      text: JSON.parse(text) as string,
    })),
  }));

/** The number of the row that a prompt shows with this cell or name. */
export const rowOf = (input: string, text: string) =>
  rowsIn(input).find(({ cells }) => cells.some((cell) => cell.text === text))?.row ??
  Number(new RegExp(`[:,] (\\d+) "${text}"`).exec(input)?.[1]);

/** The first column that shows one of these cells. */
export const columnOf = (input: string, ...texts: string[]) =>
  rowsIn(input)
    .flatMap(({ cells }) => cells)
    .find(({ text }) => texts.includes(text))?.column;

/** The lists of a listing prompt, each with its part of the prompt. */
export const listsIn = (input: string) =>
  input
    .split(/\n(?=L\d+: )/)
    .slice(1)
    .map((text) => ({ list: text.slice(0, text.indexOf(':')), isExported: /^.*EXPORTED/.test(text), text }));

export const linesIn = (input: string) =>
  [...input.matchAll(/^\[(\d+)\] (?:# |\(\w+\) )?(.*)$/gm)].map(([, line, text]) => ({ line: Number(line), text }));

/** An answer to a listing prompt. By default it says nothing. */
export const listing = (answer = {}) => ({
  page: 'portfolio',
  lists: [],
  rejected: [],
  fixes: [],
  parts: [],
  ...answer,
});

export const rule = (field: string, column?: string, take = 'whole', ...texts: string[]) => ({
  field,
  columns: column ? [column] : [],
  take,
  texts,
});

/** Takes the lists that show one of the names, with a rule for each column that has one of these cells, and rejects the rest. */
export function labelling(cellsByField: Record<string, string[]>, input: string) {
  const all = listsIn(input);
  const taken = all.filter(({ text }) => cellsByField.name.some((name) => text.includes(`"${name}"`)));
  const lists = taken.map(({ list, text }) => ({
    list,
    rules: Object.entries(cellsByField).flatMap(([field, cells]) => {
      const column = columnOf(text, ...cells);
      return column ? [rule(field, column)] : [];
    }),
    drop: [],
  }));
  const parts = [...input.matchAll(/^(P\d+): (.*)$/gm)].filter(([, , text]) =>
    cellsByField.name.some((name) => text.includes(name)),
  );
  return listing({
    lists,
    rejected: all.filter((list) => list.isExported && !taken.includes(list)).map(({ list }) => list),
    parts: lists.length > 0 ? [] : parts.map(([, part]) => part),
  });
}

/** Those of the values that the prompt shows, each with its line. */
export function factsIn(input: string, values: Record<string, string>) {
  const lines = linesIn(input);
  return Object.entries(values).flatMap(([field, value]) => {
    const line = lines.find(({ text }) => text === value) ?? lines.find(({ text }) => text.includes(value));
    return line ? [{ field, value, line: line.line }] : [];
  });
}

/** A model that is right about these companies, each given as its fields' values. */
export const knowing =
  (companies: Record<string, string>[]): Model =>
  ({ instructions, input }) => {
    const template = templateOf(instructions);
    const fields = [...new Set(companies.flatMap(Object.keys))];
    if (template === 'review') return { fixes: [] };
    if (template === 'listing') {
      return labelling(Object.fromEntries(fields.map((field) => [field, companies.map((one) => one[field])])), input);
    }
    const named = companies.filter(({ name }) => input.includes(name));
    if (template === 'detail') return { page: 'company', facts: factsIn(input, named[0] ?? {}), wrong: [] };
    return {
      companies: named.map(({ name, ...rest }) => ({
        name,
        line: factsIn(input, { name })[0].line,
        facts: factsIn(input, rest),
      })),
    };
  };

/** A model that answers a listing by `answer`, and finds nothing to mend in its odd rows. */
export const onListings =
  (answer: (input: string) => object): Model =>
  ({ instructions, input }) =>
    templateOf(instructions) === 'listing' ? answer(input) : { fixes: [] };
