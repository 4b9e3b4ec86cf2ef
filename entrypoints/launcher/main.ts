import { browser } from 'wxt/browser';
import { exportCompanies, exportRecords } from '../../lib/exchange/export';
import { exportMatches } from '../../lib/exchange/export-matches';
import { saveFile, type TableFormat } from '../../lib/exchange/formats';
import { readCompanyList } from '../../lib/exchange/lists/company-list';
import { openList } from '../../lib/exchange/lists/source';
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
  exportCompanies: aged(exportCompanies),
  async exportMatches(base64: string, format: TableFormat) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return exportMatches(readCompanyList(await openList(bytes)), format);
  },
  saveFile,
  /** Session storage is memory, so the key is not left in the profile. */
  useEndpoint: (aiEndpoint: Record<'address' | 'model' | 'key', string>) => browser.storage.session.set({ aiEndpoint }),
};

/** What the command line may call in this page. */
export type Bridge = typeof bridge;

Object.assign(window, { bridge });
