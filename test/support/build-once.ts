import fs from 'node:fs/promises';
import { findChromium } from '../../scripts/driver/find-browser';
import { buildCommand } from '../../scripts/package/build-command';
import { buildIfChanged } from '../../scripts/package/build-extension';
import { makeUsedProfile } from './lean-browser';

/** Before the browser tests: one browser, installed if need be, one build, and one profile for the labs to copy. */
export default async function setup(): Promise<() => Promise<void>> {
  process.env.CHROMIUM = await findChromium();
  buildIfChanged();
  const [profile] = await Promise.all([makeUsedProfile(), buildCommand()]);
  process.env.ASSAY_USED_PROFILE = profile;
  return () => fs.rm(profile, { recursive: true, force: true });
}
