import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { Assay } from '../../scripts/driver/assay';
import { startWeb } from './web';

/** Much of a test's work would go into animating the browser's own bars and Assay's progress, which no test looks at. */
export const LEAN_SWITCHES = [
  '--animation-duration-scale=0',
  '--force-prefers-reduced-motion',
  // Reduced motion would otherwise hide whether Assay copes with a page that scrolls smoothly.
  '--enable-smooth-scrolling',
];

/** A profile without records in which the browser and Assay have had their first start. The caller removes it. */
export async function makeUsedProfile(): Promise<string> {
  const profile = await fs.mkdtemp(path.join(os.tmpdir(), 'assay-profile-'));
  const web = await startWeb(() => undefined);
  try {
    const assay = await Assay.start({ profile, args: web.browserArgs() });
    await assay.browser
      .waitForTarget((target) => target.url() === assay.url('welcome.html'))
      .then(() => assay.pinToToolbar())
      .finally(() => assay.close());
  } finally {
    web.close();
  }
  for (const folder of ['IndexedDB', 'Service Worker'])
    await fs.rm(path.join(profile, 'Default', folder), { recursive: true, force: true });
  return profile;
}
