import path from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

const user = envPaths('assay', { suffix: '' });

/** The checkout, or the installed package. */
export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const CHROME_BUILD = path.join(PROJECT, '.output', 'chrome-mv3');
export const COMMAND = path.join(PROJECT, '.output', 'command', 'assay.js');
export const DEFAULT_PROFILE = path.join(user.data, 'profile');
export const DOWNLOADED_BROWSERS = path.join(user.cache, 'browsers');
export const FIXTURES = path.join(PROJECT, 'test/fixtures');
/** What `evaluate` and `fit` keep between runs. */
export const EVALUATION = path.join(PROJECT, '.output/evaluation');
