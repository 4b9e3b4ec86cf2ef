import { allInvestors } from '../storage/investors';
import { heldCompanies } from '../storage/linked-holdings';
import type { TableFormat } from './formats';
import type { CompanyTable } from './lists/company-list';
import { matchedSheet, matchList } from './matched-sheet';
import { type ExportResult, tableResult } from './write-sheet';

/** A user's list, given back with the firms that back each of its companies. */
export async function exportMatches(list: CompanyTable, format: TableFormat): Promise<ExportResult> {
  const [companies, investors] = await Promise.all([heldCompanies(), allInvestors()]);
  const rows = matchList(list, companies);
  const names = new Map(investors.map(({ id, name }) => [id, name]));
  const result = await tableResult('matched', format, matchedSheet(list, rows, names, format === 'xlsx'), 'user-list');
  const [byDomain, byName] = ['domain', 'name'].map((kind) => rows.filter(({ by }) => by === kind).length);
  return { ...result, notes: [`Matched by domain: ${byDomain}. By name: ${byName}.`] };
}
