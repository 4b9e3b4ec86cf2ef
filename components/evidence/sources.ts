import { FIELD_NAMES, type Field } from '../../lib/model/fields';
import type { HoldingDetail, ValueSource } from '../../lib/model/record';

export type PageSource = Extract<ValueSource, { by: 'page' }>;

/** A field, and one of the places that state it. */
export interface Citation {
  field: Field;
  source: PageSource;
}

/** The page source of the wanted field. Without one, that of a disputed field or of the first field that has any. */
export function firstCitation({ sources, disputedFields }: HoldingDetail, wanted?: Field): Citation | undefined {
  for (const field of wanted ? [wanted] : [...disputedFields, ...FIELD_NAMES]) {
    const source = sources[field]?.find((each) => each.by === 'page');
    if (source) return { field, source };
  }
  return undefined;
}

export function isSamePlace(one: PageSource, other: PageSource | undefined): boolean {
  return one.checksum === other?.checksum && JSON.stringify(one.receipt) === JSON.stringify(other.receipt);
}
