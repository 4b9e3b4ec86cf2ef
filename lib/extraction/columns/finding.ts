import { logOdds, probability } from '../../discovery/classify/model';
import type { Field } from '../../model/fields';
import type { Finding, Signal } from '../../model/finding';
import type { ColumnUse } from '../../model/lists';
import { mapDefined } from '../../text/grouping';
import { keySimilarity, nameKey } from '../../text/names';
import { LIKELY } from '../fields/facts';
import { type InvestorKeys, namesInvestor } from '../names/investor';
import type { RowName } from '../names/name-rows';
import { detailLinkAmong, WEBSITE_MODEL, websiteAmong, websiteFeatures } from './company-links';
import type { ColumnReader } from './labeller';
import type { RowLink } from './row-links';
import { type Claim, chooseValues, claimsOf } from './values';

const EXIT_FIELDS: Field[] = ['status', 'exitYear', 'acquirer'];
const EXACT_FIELDS: Field[] = ['status', 'investmentYear', 'foundedYear', 'ceo'];

/** A link that does not bear an exited company's name more often leads to its buyer. */
const OWN_SITE_AFTER_EXIT = 0.2;

/** Whether the page prints the name, so that it was not made from an address or a file name. */
export const isSpelled = ({ from }: RowName): boolean =>
  from === 'text' || from === 'caption' || from === 'description';

/** Drops what is said of another company's people. A purchase by the investor itself is its entry, not an exit. */
function aboutTheCompany(claims: Claim[], name: RowName, investor: InvestorKeys): Claim[] {
  const purchases = claims.filter(({ field, value }) => field === 'acquirer' && namesInvestor(investor, value));
  return mapDefined(claims, (claim): Claim | undefined => {
    const { field, value, employer, quote } = claim;
    if (
      field === 'name' ||
      field === 'website' ||
      field === 'detailUrl' ||
      (value === name.name && field !== 'listedUnder')
    )
      return undefined;
    if (employer && keySimilarity(nameKey(employer), name.key) === 0) return undefined;
    if (!purchases.some((purchase) => purchase.quote === quote && purchase.receipt.node === claim.receipt.node))
      return claim;
    return field === 'exitYear' ? { ...claim, field: 'investmentYear' } : undefined;
  });
}

/** A sale that prose dates before the investor's entry was an earlier owner's. */
function withoutEarlierSales(claims: Claim[]): Claim[] {
  const entry = claims.find(({ field, chance }) => field === 'investmentYear' && (chance ?? 1) >= LIKELY)?.value ?? '';
  const sales = claims.filter(({ field, value, quote }) => field === 'exitYear' && quote && value < entry);
  if (sales.length === 0) return claims;
  return claims.filter(
    ({ field, quote }) => !(EXIT_FIELDS.includes(field) && sales.some((sale) => sale.quote === quote)),
  );
}

export function claimsInRow(readers: ColumnReader[], row: number): Claim[] {
  const claims: Claim[] = [];
  for (const { column, read, priority } of readers) {
    const cell = column.cells[row];
    if (cell && priority > 0) claims.push(...claimsOf(read(cell), cell.receipt, priority, column.key));
  }
  return claims;
}

/** One company from its name, claims and links. */
export function findingOf(
  name: RowName,
  claims: Claim[],
  links: RowLink[],
  investor: InvestorKeys,
  uses: Record<string, ColumnUse> = {},
): Omit<Finding, 'method'> {
  const { values, inferred, ...judged } = chooseValues(withoutEarlierSales(aboutTheCompany(claims, name, investor)));
  const signals: Signal[] = isSpelled(name) || name.backedBy.length > 0 ? [] : [{ name: 'name-guessed' }];
  values.name = { value: name.name, receipt: name.cell.receipt };
  const company = { name: name.name, exited: values.status?.value === 'exited', acquirer: values.acquirer?.value };
  const site = websiteAmong(links, company, uses);
  const detail = detailLinkAmong(links, name.name, uses);
  if (name.chance !== undefined) judged.chances.name = name.chance;
  if (site) {
    values.website = { value: site.url.href, receipt: site.cell.receipt };
    judged.chances.website = probability(logOdds(WEBSITE_MODEL, websiteFeatures(name.name, site.url)));
  }
  // It may be the company's site under a former name, which a person or an earlier collection can tell.
  const unsure = company.exited && !site && websiteAmong(links, { ...company, exited: false }, uses);
  if (unsure) {
    const said = { value: unsure.url.href, receipt: unsure.cell.receipt, column: unsure.column.key };
    judged.doubts = [...(judged.doubts ?? []), { ...said, field: 'website', chance: OWN_SITE_AFTER_EXIT }];
  }
  if (detail) values.detailUrl = { value: detail.url.href, receipt: detail.cell.receipt };
  const guessed = inferred.find((field) => EXACT_FIELDS.includes(field));
  if (guessed) signals.push({ name: 'fact-from-prose', field: guessed });
  return { values, signals, ...judged };
}
