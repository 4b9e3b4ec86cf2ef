import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';
import { Failure } from './failure';
import { DOWNLOADED_BROWSERS } from './folders';

const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium-browser'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
const FIREFOX_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:/Program Files/Mozilla Firefox/firefox.exe',
];

const LONGEST_SCRIPT = 64 * 1024;

export const isRoot = (): boolean => process.getuid?.() === 0;

const isFile = (file: string): boolean => fs.existsSync(file) && fs.statSync(file).isFile();

function allOnPath(command: string): string[] {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, command)).filter(isFile);
}

const onPath = (command: string): string | undefined => allOnPath(command)[0];

/** A snap cannot reach the profile in a hidden home folder, nor downloads in the shared temporary folder. */
function isSnap(program: string): boolean {
  const target = fs.realpathSync(program);
  if (target.startsWith('/snap/') || path.basename(target) === 'snap') return true;
  // Ubuntu's chromium-browser is a short script that starts the snap.
  return fs.statSync(target).size < LONGEST_SCRIPT && fs.readFileSync(target, 'latin1').includes('/snap/bin/');
}

const isUsable = (program: string | undefined): boolean => program !== undefined && isFile(program) && !isSnap(program);

function usualPlaces(): string[] {
  if (process.platform === 'darwin')
    return ['/Applications', path.join(os.homedir(), 'Applications')].flatMap((folder) =>
      MAC_APPS.map((app) => `${folder}/${app}.app/Contents/MacOS/${app}`),
    );
  if (process.platform === 'win32')
    return WINDOWS_PROGRAMS.flatMap((program) =>
      ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) => path.join(process.env[name] ?? '', program)),
    );
  return ['/usr/bin/chromium', '/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'];
}

/** The program that an environment variable names. A wrong setting is an error, not a reason to pick another. */
function chosenBy(variable: string): string | undefined {
  const chosen = process.env[variable];
  if (!chosen) return undefined;
  const found = isFile(chosen) ? path.resolve(chosen) : onPath(chosen);
  if (!found) throw new Failure(`$${variable} is "${chosen}", but there is no such program.`);
  return found;
}

/** Installs the Debian package that has this command, if we are root on a system with apt. */
function installWithApt(command: string, name = command): string | undefined {
  if (!isRoot() || !onPath('apt-get')) return undefined;
  console.error(`Installing ${name} with apt…`);
  const apt = (...args: string[]) =>
    execFileSync('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=300', ...args], {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  try {
    apt('update');
    apt('install', '-y', '--no-install-recommends', name, 'fonts-liberation');
  } catch {
    console.error(`apt could not install ${name}.`);
  }
  return onPath(command);
}

/** The path of a program that only the tests need. Installs Debian's package where the machine lacks it. */
export function findProgram(command: string, debianPackage = command): string {
  const found = onPath(command) ?? installWithApt(command, debianPackage);
  if (found) return found;
  throw new Failure(`${command} was not found. Install it (Debian: sudo apt-get install ${debianPackage}).`);
}

/** The path of Firefox, which only the tests need. Installs Debian's where the machine has none. */
export function findFirefox(): string {
  const found =
    chosenBy('FIREFOX') ??
    ['firefox-esr', 'firefox'].map(onPath).find(Boolean) ??
    FIREFOX_PLACES.find(isFile) ??
    installWithApt('firefox-esr');
  if (found) return found;
  throw new Failure('No Firefox was found. Install it (Debian: sudo apt-get install firefox-esr), or set $FIREFOX.');
}

async function downloadChrome(): Promise<string> {
  console.error(`Downloading Chrome for Testing into ${DOWNLOADED_BROWSERS}…`);
  try {
    const platform = detectBrowserPlatform();
    if (!platform) throw new Error('there is no build for this system');
    const buildId = await resolveBuildId(Browser.CHROME, platform, 'stable');
    return (await install({ browser: Browser.CHROME, buildId, cacheDir: DOWNLOADED_BROWSERS })).executablePath;
  } catch (error) {
    throw new Failure(
      `No Chrome, Chromium or Edge was found (a snap will not do), and the download failed (${(error as Error).message}).\n` +
        'Install one (Debian: sudo apt-get install chromium; macOS: brew install --cask google-chrome; ' +
        'Windows: winget install Google.Chrome), or set $CHROMIUM to its program.',
    );
  }
}

/** The path of Chrome, Chromium or Edge. Installs one where the machine has none, or only a snap. */
export async function findChromium(): Promise<string> {
  return (
    chosenBy('CHROMIUM') ??
    [...COMMANDS.flatMap(allOnPath), ...usualPlaces()].find(isUsable) ??
    (await getInstalledBrowsers({ cacheDir: DOWNLOADED_BROWSERS }))[0]?.executablePath ??
    [installWithApt('chromium')].find(isUsable) ??
    (await downloadChrome())
  );
}
