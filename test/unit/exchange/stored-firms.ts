import 'fake-indexeddb/auto';
import { db } from '../../../lib/storage/database';
import { finishCollection } from '../../../lib/storage/finish-collection';
import { savePage } from '../../../lib/storage/save-page';

export const forgetAll = () => Promise.all(db.tables.map((table) => table.clear()));

/** Stores a complete collection of a listing with these companies, each given as its values. */
export async function collect(investorId: string, companies: Record<string, string>[]) {
  const runId = crypto.randomUUID();
  const findings = companies.map((values) => ({
    method: 'page-structure',
    signals: [],
    values: Object.fromEntries(
      Object.entries(values).map(([field, value]) => [field, { value, receipt: { node: 0, quote: value } }]),
    ),
  }));
  const reading = { url: `https://${investorId}/portfolio`, kind: 'listing', findings };
  // Collections are told apart by their times.
  await new Promise((tick) => setTimeout(tick, 2));
  await savePage({ investorId, runId, reading, payload: `<p>${JSON.stringify(companies)}`, contentType: 'text/html' });
  await finishCollection({ investorId, runId, complete: true, failures: [] });
  await new Promise((tick) => setTimeout(tick, 2));
}

export const company = (name: string, more = {}) => ({
  name,
  website: `https://${name.toLowerCase()}.example/`,
  ...more,
});
