import Papa from 'papaparse';
import { comparableOf } from '../../../lib/companies/comparable';
import type { Holding } from '../../../lib/model/record';

export const AT = Date.UTC(2026, 2, 14, 9, 30);
export const INVESTORS = new Map([
  ['alder.example', 'Alder Ventures'],
  ['birch.example', 'Birch Capital, LLC'],
]);

export function holding(name: string, { values, ...rest }: Partial<Holding> = {}): Holding {
  const domain = `${name.toLowerCase().replace(/\W+/g, '')}.example`;
  return {
    id: `${rest.investorId ?? 'alder.example'}/${name}`,
    investorId: 'alder.example',
    companyId: name,
    values: { name, website: `https://${domain}/`, ...values },
    comparable: comparableOf({ name, ...values }),
    domain,
    position: 0,
    method: 'page-structure',
    confidence: 85,
    completeness: 40,
    badge: 'green',
    state: 'machine_verified',
    flags: [],
    disputedFields: [],
    rejected: false,
    firstSeenAt: AT,
    lastObservedAt: AT,
    ...rest,
  };
}

export async function rowsOf(file: Blob) {
  return Papa.parse<Record<string, string>>(await file.text(), { header: true, skipEmptyLines: true }).data;
}
