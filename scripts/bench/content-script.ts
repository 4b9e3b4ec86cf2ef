import fs from 'node:fs/promises';
import path from 'node:path';
import { CHROME_BUILD } from '../driver/folders';
import type { Scenario } from './scenario';

export const contentScript: Scenario = {
  name: 'content-script',
  about: 'The size of what a click injects',
  async run() {
    const { size } = await fs.stat(path.join(CHROME_BUILD, 'content-scripts/content.js'));
    return [{ measure: 'Content script, minified', value: size / 1000, unit: 'kB', atMost: 300 }];
  },
};
