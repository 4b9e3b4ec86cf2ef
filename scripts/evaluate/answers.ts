import fs from 'node:fs';
import path from 'node:path';
import { parseJson } from '../../lib/text/parse';
import type { Question } from './replay';

/** The answers in a folder and those below it, by their prompts' numbers. */
export function answersIn(folder: string): Record<string, unknown> {
  fs.mkdirSync(folder, { recursive: true });
  const files = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.json'));
  const read = (file: string): unknown => parseJson(fs.readFileSync(path.join(folder, file), 'utf8')) ?? null;
  return Object.fromEntries(files.map((file) => [path.basename(file, '.json'), read(file)]));
}

/** Writes each prompt that has no answer, for a model that sees nothing else. */
export function writeUnanswered(folder: string, questions: Question[]): void {
  for (const { number, prompt, answered } of questions) {
    const text = `SYSTEM\n${prompt.instructions}\n\nUSER\n${prompt.input}\n\nANSWER SCHEMA\n${JSON.stringify(prompt.schema)}\n`;
    if (!answered) fs.writeFileSync(path.join(folder, `${number}.txt`), text);
  }
}
