import type { Badge, State } from '../../lib/model/record';
import { countOf } from '../../lib/text/counts';

export const BADGE_WORDS: Record<Badge, string> = { green: 'High', yellow: 'Medium', red: 'Low' };

export const STATE_WORDS: Record<State, string> = {
  unverified: 'Not verified',
  machine_verified: 'Passed rules',
  multi_source_verified: 'Two sources',
  human_reviewed: 'Confirmed',
  disputed: 'Disputed',
  stale: 'Stale',
};

export const STATUS_WORDS: Record<string, string> = { active: 'Active', exited: 'Exited' };

export const STATUS_OPTIONS = Object.entries({ '': 'Unknown', ...STATUS_WORDS }).map(([value, label]) => ({
  value,
  label,
}));

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** "40 s", "3 min", "2 h", "5 days". */
export function formatDuration(milliseconds: number): string {
  if (milliseconds < MINUTE) return `${Math.max(1, Math.round(milliseconds / 1000))} s`;
  if (milliseconds < HOUR) return `${Math.round(milliseconds / MINUTE)} min`;
  if (milliseconds < DAY) return `${Math.round(milliseconds / HOUR)} h`;
  return countOf(Math.round(milliseconds / DAY), 'day');
}

/** "just now", "3 min ago". */
export function formatAgo(time: number): string {
  const elapsed = Date.now() - time;
  return elapsed < MINUTE ? 'just now' : `${formatDuration(elapsed)} ago`;
}

/** The date and time as the user's locale writes them. */
export const formatTime = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const formatDate = (time: number): string => new Date(time).toLocaleDateString(undefined, { dateStyle: 'long' });

/** An address without its scheme, "www." and closing slash. */
export const shortUrl = (url: string): string => url.replace(/^https?:\/\/(www\.)?/i, '').replace(/\/$/, '');

/** "640 kB", "12.5 MB", "1.2 GB". */
export function formatBytes(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}
