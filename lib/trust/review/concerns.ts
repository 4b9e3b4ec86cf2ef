import type { Field } from '../../model/fields';
import type { Concern } from '../../model/question';
import type { Assessment } from '../checks/assess';
import { UNSURE } from '../checks/reading-checks';
import type { Part } from '../checks/risks';
import { OF_FIRM } from '../history/firm-values';
import type { ResolvedRecord } from '../resolve';

const PICTURE_ATTRIBUTE = /^(?:alt|(?:data-)?src(?:set)?)$/;

const rounded = (risk: number): number => Math.round(risk * 100) / 100;

/** The values that were left out of fields which are still empty, one a field. */
export function doubtsOf({ current, values, corrections }: ResolvedRecord) {
  const doubts = current.flatMap((sighting) => sighting.doubts?.map((doubt) => ({ ...doubt, sighting })) ?? []);
  return doubts.filter(
    ({ field }, index) =>
      !values[field] && !corrections[field] && doubts.findIndex((other) => other.field === field) === index,
  );
}

/** What a person could settle about the record. One that they have confirmed can still gain a value that was left out. */
export function concernsOf(record: ResolvedRecord, { log, violations }: Assessment): Concern[] {
  const isBroken = (field: Field) => violations.some((each) => each.field === field);
  const risks = log.state === 'human_reviewed' ? [] : (Object.entries(log.risks) as [Part, number][]);
  const unsure = risks.flatMap(([part, risk]): Concern[] => {
    if (risk < UNSURE) return [];
    if (part !== 'company') return isBroken(part) ? [] : [{ cause: 'unsure-value', field: part, risk: rounded(risk) }];
    const isLogo = PICTURE_ATTRIBUTE.test(record.current[0]?.values.name?.receipt.attribute ?? '');
    return [{ cause: 'unsure-company', risk: rounded(risk), ...(isLogo && { isLogo }) }];
  });
  const leftOut = doubtsOf(record).map(
    ({ field, value, column, chance }): Concern => ({
      cause: column === OF_FIRM ? 'same-on-all-pages' : 'left-out',
      field,
      value,
      risk: rounded(chance),
    }),
  );
  const broken = violations.map(
    // Many tags are the habit of a site more often than a misreading, so it takes many rows to be worth a question.
    ({ flag, field }): Concern => ({ cause: flag, field, risk: flag === 'too-many-industries' ? UNSURE : 1 }),
  );
  return [...broken, ...unsure, ...leftOut];
}
