import { browser } from 'wxt/browser';
import { fromBase64 } from '../../lib/exchange/backup/lines';
import { exportCompanies, exportRecords } from '../../lib/exchange/export';
import { exportMatches } from '../../lib/exchange/export-matches';
import { saveFile } from '../../lib/exchange/files';
import type { TableFormat } from '../../lib/exchange/formats';
import { readCompanyList } from '../../lib/exchange/lists/company-list';
import { openList } from '../../lib/exchange/lists/source';
import { askWorker } from '../../lib/platform/messages';
import { holdingsOf } from '../../lib/storage/holdings';
import { allInvestors } from '../../lib/storage/investors';
import { getRun } from '../../lib/storage/runs';

/** Marks stale records before reading, since the command's browser does not run long enough for the alarm that does so. */
const afterAging =
  <Args extends unknown[], Result>(read: (...args: Args) => Promise<Result>) =>
  async (...args: Args): Promise<Result> => {
    await askWorker('ageRecords', {});
    return read(...args);
  };

const bridge = {
  askWorker,
  getRun,
  allInvestors: afterAging(allInvestors),
  holdingsOf: afterAging(holdingsOf),
  exportRecords: afterAging(exportRecords),
  exportCompanies: afterAging(exportCompanies),
  async exportMatches(base64: string, format: TableFormat) {
    return exportMatches(readCompanyList(await openList(fromBase64(base64))), format);
  },
  saveFile,
  /** Session storage is memory, so the key is not left in the profile. */
  useEndpoint: (aiEndpoint: Record<'address' | 'model' | 'key', string>) => browser.storage.session.set({ aiEndpoint }),
};

/** What the command line may call in this page. */
export type Bridge = typeof bridge;

Object.assign(window, { bridge });
