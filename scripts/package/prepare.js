// npm runs this after installing a checkout, before packing, and when installing from git.
// It is plain JavaScript because it may have to run before any package is there.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

/** @param {string[]} args */
const node = (...args) => execFileSync(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] }).toString();
/** @param {string[]} args */
const npm = (...args) => node(process.env.npm_execpath ?? '', ...args).trim();

/**
 * `npm install --global git+…` hands its `--global` on to the install that should prepare the temporary clone.
 * The clone then gets no packages, and the folder meant for us becomes a link to the clone, which is soon deleted.
 */
function mendGlobalGitInstall() {
  const destination = path.join(npm('root', '--global'), process.env.npm_package_name ?? '');
  if (fs.existsSync(destination) && fs.realpathSync(destination) === process.cwd()) {
    fs.unlinkSync(destination);
    fs.mkdirSync(destination);
  }
  npm('ci', '--global=false', '--location=project', '--prefix=.', '--include=dev', '--ignore-scripts');
}

const isGlobal = process.env.npm_config_global === 'true' || process.env.npm_config_location === 'global';
if (isGlobal && process.env._PACOTE_NO_PREPARE_) mendGlobalGitInstall();
node('--import', 'tsx', 'scripts/package/build-package.ts');
