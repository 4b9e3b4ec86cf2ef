import type { Holding } from '../model/record';

const CHANNEL = 'first-rows';

/** The top of a long listing, told before it is saved, so that the popup has rows to show in the meantime. */
export interface FirstRows {
  url: string;
  holdings: Holding[];
}

export function announceFirstRows(rows: FirstRows): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(rows);
  channel.close();
}

/** Listens for as long as the page lives. */
export function onFirstRows(listener: (rows: FirstRows) => void): void {
  new BroadcastChannel(CHANNEL).onmessage = ({ data }) => listener(data);
}
