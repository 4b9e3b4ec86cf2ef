import { browser } from 'wxt/browser';

/**
 * A browser may raise the period of `wake` and `catch-up` to its minimum, 30 s. The others first ring within minutes,
 * since a restart may drop them before a whole period has passed.
 */
const SCHEDULES = {
  wake: { periodInMinutes: 0.05 },
  'catch-up': { periodInMinutes: 0.05 },
  refresh: { delayInMinutes: 2, periodInMinutes: 60 },
  daily: { delayInMinutes: 5, periodInMinutes: 24 * 60 },
};

export type AlarmName = keyof typeof SCHEDULES;

/** An alarm starts the worker if it is not running. Setting one that is set leaves its schedule alone. */
export async function setAlarm(name: AlarmName): Promise<void> {
  if (!(await browser.alarms.get(name))) await browser.alarms.create(name, SCHEDULES[name]);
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

/** Browsers end a worker after 30 s without an event or a call to an extension API, even during a fetch. */
const HEARTBEAT = 20_000;

/** Keeps the worker alive until `work` settles. */
export async function whileAwake<T>(work: Promise<T>): Promise<T> {
  const heartbeat = setInterval(() => browser.runtime.getPlatformInfo(), HEARTBEAT);
  try {
    return await work;
  } finally {
    clearInterval(heartbeat);
  }
}
