import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Web } from './web';

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

interface Setting {
  /** The program and its first arguments. */
  command: string[];
  /** Where it runs. Also its home and data folder, so that it cannot touch the user's own profile. */
  folder: string;
  web: Web;
  ownPorts?: number[];
  env?: NodeJS.ProcessEnv;
}

/** Starts the `assay` command with no display, and with `web` as its browser's whole web. */
export function startCommand(
  args: string[],
  { command: [program = '', ...first], folder, web, ownPorts, env }: Setting,
): { child: ChildProcess; outcome: Promise<Outcome> } {
  const inherited = Object.entries(process.env).filter(([name]) => !/DISPLAY$|^ASSAY_|^NODE_/.test(name));
  const browserArgs = web.browserArgs(ownPorts).map((arg) => `--browser-arg=${arg}`);
  const child = spawn(program, [...first, ...browserArgs, ...args], {
    cwd: folder,
    env: {
      ...Object.fromEntries(inherited),
      INIT_CWD: folder,
      HOME: folder,
      XDG_DATA_HOME: folder,
      LOCALAPPDATA: folder,
      ...env,
    },
  });
  const outcome = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]).then(
    ([[code], stdout, stderr]) => ({ code, stdout, stderr }),
  );
  return { child, outcome };
}
