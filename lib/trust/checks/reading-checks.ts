import type { Features } from '../../discovery/classify/model';
import { FIELD_NAMES, type Field, labelOf } from '../../model/fields';
import type { Sighting } from '../../model/sighting';
import { mapDefined } from '../../text/grouping';
import { memoize } from '../../text/memoize';
import { companyChanceOf, isCompanyPage } from '../history/observations';
import type { ResolvedRecord } from '../resolve';
import { type CheckLog, originOf } from './log';
import { companyFeatures, leastRiskAt, type Part, riskOf, valueFeatures, WEAKNESSES } from './risks';

/** From this risk on, a part is called unsure in the history, and review may ask about it. */
export const UNSURE = 0.08;

const AND = new Intl.ListFormat('en-GB');
/** A list's rows mostly have the same fields. */
const listed = memoize((fields) => AND.format(fields ? (fields.split(',') as Field[]).map(labelOf) : []));
export const labelsOf = (fields: Field[]): string => listed(fields.join(','));

export const hasLink = ({ values, current }: ResolvedRecord): boolean =>
  Boolean(values.website || values.detailUrl) || current.some(isCompanyPage);

interface JudgedPart {
  part: Part;
  sighting: Sighting;
  features: Features;
  leastRisk: number;
}

/** Each part of the record that a page gave, the company first, with what its risk is judged by. */
export function judgedParts(record: ResolvedRecord): JudgedPart[] {
  const [best] = record.current;
  if (!best) return [];
  const values = mapDefined(FIELD_NAMES, (field): JudgedPart | undefined => {
    const sighting = record.fieldSightings[field]?.[0];
    // A heading is quoted as it stands, so it has no risk. Doubt about a description is mostly about which text to take.
    if (!sighting || field === 'listedUnder') return undefined;
    const leastRisk = field === 'description' ? 0 : leastRiskAt(sighting.chances?.[field]);
    return { part: field, sighting, features: valueFeatures(field, sighting), leastRisk };
  });
  const features = companyFeatures(best, hasLink(record));
  return [{ part: 'company', sighting: best, features, leastRisk: leastRiskAt(companyChanceOf(best)) }, ...values];
}

function whyNoCompany({ chances: { page = 1, list = 1, row = 1 } = {}, role }: Sighting, isLinked: boolean): string {
  const least = Math.min(page, list, row);
  if (least > 1 - UNSURE) return isLinked ? 'the page gives little to go by' : 'no link says that it is one';
  if (least === row) return 'the row is unlike the others in its list';
  if (least === list) return 'the list may not be the portfolio';
  return role === 'listing' ? 'the page may not be an investor’s portfolio' : 'the page may not be about one';
}

function whyUnsure(field: Field, features: Features): string {
  const [, weakness] = Object.entries(WEAKNESSES).find(([name]) => features[name]) ?? [];
  if (weakness) return weakness;
  return field === 'name'
    ? 'the page does not make plain which words are the name'
    : 'the page does not say plainly what it is';
}

/** How sure the reading is: that the company belongs there, and then of each value. Only the first can raise a record. */
export function checkReading(log: CheckLog, record: ResolvedRecord): void {
  const sure = new Map<Field, number>();
  for (const { part, sighting, features, leastRisk } of judgedParts(record)) {
    const [risk, origin] = [Math.max(leastRisk, riskOf(features)), originOf(sighting)];
    if (part === 'company' && risk < UNSURE) {
      log.weigh('company-sure', { company: risk }, 'The page presents it as a portfolio company.', origin);
    } else if (part === 'company') {
      const sentence = `It may not be a portfolio company: ${whyNoCompany(sighting, hasLink(record))}.`;
      log.weigh('company-unsure', { company: risk }, sentence, origin, { outcome: 'failed' });
    } else if (risk >= UNSURE) {
      const sentence = `The ${labelOf(part)} may be wrong: ${whyUnsure(part, features)}.`;
      log.weigh('value-unsure', { [part]: risk }, sentence, origin, { outcome: 'failed' });
    } else sure.set(part, risk);
  }
  const [best] = record.current;
  if (!best || sure.size === 0) return;
  const sentence = `The ${labelsOf([...sure.keys()])} ${sure.size === 1 ? 'is' : 'are'} probably right, though each value adds a small risk.`;
  log.weigh('values-likely', Object.fromEntries(sure), sentence, originOf(best));
}
