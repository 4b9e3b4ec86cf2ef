import type { Reading } from '../model/reading';
import { DEFAULT_SETTINGS } from '../model/settings';
import { showGlimpse } from '../platform/messages';
import { derive } from '../trust/derive';
import { atFirstSight } from '../trust/first-sight';
import type { Click } from './first-look';

/** More than the popup shows without scrolling. */
const SCREENFUL = 12;

/** Saving a long list takes longer than reading it, so the popup gets the first rows meanwhile, scored as they will be. */
export function sendFirstRows({ investorId, tabId }: Click, reading: Reading): void {
  if (reading.findings.length <= SCREENFUL) return;
  const now = Date.now();
  const first = { ...reading, findings: reading.findings.slice(0, SCREENFUL) };
  const holdings = atFirstSight(investorId, first, now)
    .map((profile) => derive(profile, [], { now, staleDays: DEFAULT_SETTINGS.staleDays }).holding)
    .sort((a, b) => a.position - b.position);
  showGlimpse({ tabId, holdings });
}
