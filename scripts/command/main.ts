import path from 'node:path';
import { FORMATS } from '../../lib/exchange/formats';
import manifest from '../../package.json' with { type: 'json' };
import { serveDemo } from '../demo/serve';
import { Failure } from '../driver/failure';
import { DEFAULT_PROFILE } from '../driver/folders';
import { browse, hasDisplay } from './browse';
import { collect, writeProfile } from './collect';
import { companyListIn, firmsNamed } from './lists';
import { HELP, type Options, readOptions, UsageError } from './options';
import { checkOutput } from './output';
import type { Session } from './session';
import { Terminal } from './terminal';

const EXIT = { done: 0, failed: 1, usage: 2, interrupted: 130 };
const DEMO_FILE = 'assay-demo';
/** How long an orderly stop may take. Exiting kills the browser. */
const GRACE_MS = 10_000;

interface Context {
  /** Where relative paths start. */
  folder: string;
  /** Called once the command is known to be right, before a browser starts. */
  prepare?: () => void;
}

/** Ctrl-C reaches us twice under npm, so a second signal must not cut the orderly stop short. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(name, () => {
      controller.abort();
      setTimeout(() => process.exit(EXIT.interrupted), GRACE_MS).unref();
    });
  return controller.signal;
}

async function carryOut(options: Options, { folder, prepare }: Context, session: Session): Promise<boolean> {
  const firms = await firmsNamed(options, session.terminal);
  const list = options.match ? await companyListIn(options.match, session.terminal) : undefined;
  const asksProfile = Boolean(options.out || options.companies || list);
  const withProfile = { ...options, list, profile: options.profile ?? DEFAULT_PROFILE };
  const opensWindow = firms.length === 0 && hasDisplay() && !options.headless && !asksProfile;
  if (!opensWindow) checkOutput(options, folder);
  prepare?.();
  if (firms.length > 0) return collect({ ...withProfile, firms, folder }, session);
  if (asksProfile) return writeProfile({ ...withProfile, folder }, session).then(() => true);

  const url = await serveDemo();
  if (opensWindow) return browse(url, withProfile, session).then(() => true);
  // Without --profile this one is thrown away, which keeps the fictional firm out of the user's records.
  session.terminal.say(`Collecting the fictional firm at ${url}`);
  const out = path.join(folder, DEMO_FILE + FORMATS[options.format].ending);
  return collect({ ...options, firms: [{ url }], folder, out, printsRecords: true }, session);
}

/** Runs the command and gives its exit code. */
export async function main(args: string[], context: Context): Promise<number> {
  const signal = interruption();
  let terminal = new Terminal();
  try {
    const options = readOptions(args, context.folder);
    if (options.help || options.version) {
      terminal.say(options.help ? HELP : manifest.version);
      return EXIT.done;
    }
    terminal = new Terminal(options.quiet);
    return (await carryOut(options, context, { terminal, signal })) ? EXIT.done : EXIT.failed;
  } catch (error) {
    if (signal.aborted) {
      terminal.warn('Interrupted, and no file was written. What was collected is kept in the profile.');
      return EXIT.interrupted;
    }
    if (!(error instanceof Failure)) throw error;
    terminal.fail(error instanceof UsageError ? `${error.message}\nSee --help.` : error.message);
    return error instanceof UsageError ? EXIT.usage : EXIT.failed;
  }
}
