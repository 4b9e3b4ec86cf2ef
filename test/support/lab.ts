import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { Assay, type AssayOptions } from '../../scripts/driver/assay';
import { LEAN_SWITCHES } from './lean-browser';
import { type Respond, startWeb, type Web } from './web';

export interface LabOptions extends Omit<AssayOptions, 'profile'> {
  /** Ports of the test's other servers on 127.0.0.1. Every other address leads to `respond`. */
  ownPorts?: number[];
  /** A new profile and the usual animations, as the benchmarks have. Tests otherwise get a lean browser. */
  firstStart?: boolean;
}

/** Assay in a new browser profile, with a loopback web of its own. */
export interface Lab {
  /** The running browser; another one after `restart`. */
  assay: Assay;
  web: Web;
  /** Quits the browser and starts it again on the same profile, with the same host access. */
  restart(): Promise<Assay>;
  close(): Promise<void>;
}

/** The caller closes it. Inside a test, `openLab` does that by itself. */
export async function startLab(
  respond: Respond,
  { ownPorts, firstStart, args = [], ...options }: LabOptions = {},
): Promise<Lab> {
  const web = await startWeb(respond);
  const profile = await fs.mkdtemp(path.join(os.tmpdir(), 'assay-profile-'));
  const used = firstStart || options.headed ? undefined : process.env.ASSAY_USED_PROFILE;
  if (used) await fs.cp(used, profile, { recursive: true });
  const switches = [...web.browserArgs(ownPorts), ...(used ? LEAN_SWITCHES : []), ...args];
  const start = () => Assay.start({ ...options, profile, args: switches });
  const clear = () => {
    web.close();
    return fs.rm(profile, { recursive: true, force: true, maxRetries: 5 });
  };
  const lab: Lab = {
    web,
    assay: await start().catch(async (error) => {
      await clear();
      throw error;
    }),
    async restart() {
      const granted = await lab.assay.grantedHosts();
      await lab.assay.close();
      lab.assay = await start();
      if (granted.length > 0) await lab.assay.grantHosts(granted);
      return lab.assay;
    },
    close: () => lab.assay.close().finally(clear),
  };
  return lab;
}
