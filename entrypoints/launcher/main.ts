import { browser } from 'wxt/browser';
import { exportRecords } from '../../lib/exchange/export';
import { saveFile } from '../../lib/exchange/formats';
import { askWorker } from '../../lib/platform/messages';
import { holdingsOf } from '../../lib/storage/holdings';
import { allInvestors } from '../../lib/storage/investors';
import { getRun } from '../../lib/storage/runs';

/** The command's browser does not run long enough for the alarm that marks stale records. */
const aged =
  <Args extends unknown[], Result>(read: (...args: Args) => Promise<Result>) =>
  async (...args: Args): Promise<Result> => {
    await askWorker('ageRecords', {});
    return read(...args);
  };

const bridge = {
  askWorker,
  getRun,
  allInvestors: aged(allInvestors),
  holdingsOf: aged(holdingsOf),
  exportRecords: aged(exportRecords),
  saveFile,
  /** Session storage is memory, so the key is not left in the profile. */
  useEndpoint: (aiEndpoint: Record<'address' | 'model' | 'key', string>) => browser.storage.session.set({ aiEndpoint }),
};

/** What the command line may call in this page. */
export type Bridge = typeof bridge;

Object.assign(window, { bridge });
