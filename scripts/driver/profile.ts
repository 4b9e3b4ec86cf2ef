import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { Failure } from './failure';

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Chromium holds `lockfile` open on Windows, and elsewhere links `SingletonLock` to "host-pid". */
async function isInUse(profile: string): Promise<boolean> {
  if (process.platform === 'win32')
    return fs.rm(path.join(profile, 'lockfile'), { force: true }).then(
      () => false,
      () => true,
    );
  const holder = await fs.readlink(path.join(profile, 'SingletonLock')).catch(() => '');
  const [, host, pid] = /^(.*)-(\d+)$/.exec(holder) ?? [];
  return pid !== undefined && (host !== os.hostname() || isRunning(Number(pid)));
}

export async function refuseIfInUse(profile: string): Promise<void> {
  if (await isInUse(profile))
    throw new Failure(
      `The profile ${profile} is in use by another command or browser. Let that one end, or choose another folder with --profile.`,
    );
}

/**
 * Makes a profile ready for a start. Chromium would go on running the worker script that it cached
 * last time, whatever the build now holds, so that cache is dropped. The records lie elsewhere.
 */
export async function prepareProfile(profile: string): Promise<void> {
  await fs.mkdir(profile, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new Failure(`${profile} cannot be used as a profile folder (${error.message}).`);
  });
  await refuseIfInUse(profile);
  for (const cache of ['Database', 'ScriptCache'])
    await fs.rm(path.join(profile, 'Default', 'Service Worker', cache), { recursive: true, force: true });
}
