import { findChromium } from '../../scripts/driver/find-browser';
import { buildCommand } from '../../scripts/package/build-command';
import { buildIfChanged } from '../../scripts/package/build-extension';

/** Before the browser tests: one browser, installed if need be, and one build for all of them. */
export default async function setup(): Promise<void> {
  process.env.CHROMIUM = await findChromium();
  buildIfChanged();
  await buildCommand();
}
