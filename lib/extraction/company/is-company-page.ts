import type { Inquiry } from '../inquiry';
import type { Structure } from '../structure/structure';
import { type CompanyPage, readCompany } from './read-company';

/** A page with this many companies in lists is a listing, unless its address says that it is one company's. */
const A_LISTING = 8;

/** How many signs of a profile make a page one company's, by what its address, title and lists say. */
function signsNeeded({ topic, isInvestors, request }: Inquiry, { findings, certainty }: Structure): number {
  if (request.expect === 'company') return findings.length < A_LISTING ? 0 : 1;
  if (topic === 'company')
    return (isInvestors ? 1 : 3) + (findings.length < 3 ? 0 : findings.length < A_LISTING ? 1 : 1.5);
  if (!isInvestors || findings.length >= A_LISTING) return Infinity;
  if (topic === 'portfolio') return certainty < 0.6 ? 3.2 : Infinity;
  return topic === 'other' ? 2.6 : Infinity;
}

/** The page read as one company's, if that is what it is. Its lists are then related companies, or its own details. */
export function asCompanyPage(inquiry: Inquiry, structure: Structure): CompanyPage | undefined {
  const needed = signsNeeded(inquiry, structure);
  if (needed === Infinity) return undefined;
  const linked = structure.findings.filter(({ values }) => values.website ?? values.detailUrl);
  const company = readCompany(inquiry, linked.length > 2 ? structure.cards : []);
  return company && company.signs >= needed ? company : undefined;
}
