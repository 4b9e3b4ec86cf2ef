import { browser } from 'wxt/browser';

/** Periods in minutes. Where a browser will not go as low as `wake` asks, it uses its own least, 30 s. */
const PERIODS = { wake: 0.05, upkeep: 60 };

export type AlarmName = keyof typeof PERIODS;

/** An alarm starts the worker if it is not running. Setting one that is set leaves its schedule alone. */
export async function setAlarm(name: AlarmName): Promise<void> {
  if (!(await browser.alarms.get(name))) await browser.alarms.create(name, { periodInMinutes: PERIODS[name] });
}

export async function clearAlarm(name: AlarmName): Promise<void> {
  await browser.alarms.clear(name);
}

export function onAlarm(name: AlarmName, listener: () => void): void {
  browser.alarms.onAlarm.addListener((alarm) => alarm.name === name && listener());
}

/** A browser starts the worker with itself only if the worker listens for that. */
export function onBrowserStart(listener: () => void): void {
  browser.runtime.onStartup.addListener(listener);
}
