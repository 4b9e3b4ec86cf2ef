import type { Features, Model } from '../../discovery/classify/model';
import type { Field } from '../../model/fields';
import { squash } from '../../text/normalise';
import { PRIORITY } from '../columns/labeller';
import type { Claim } from '../columns/values';
import weights from './value.weights.json';

/** Whether a value that was read from a company page is right. */
export const COMPANY_VALUE_MODEL: Model = weights;

/** How a field's value was read, and what else the page says of that field. */
export function valueFeatures(field: Field, value: string, claims: Claim[]): Features {
  const rivals = claims.filter((claim) => claim.field === field);
  const alike = rivals.filter((claim) => squash(value).includes(squash(claim.value)));
  const priority = Math.max(...alike.map((claim) => claim.priority));
  const isDisputable = field !== 'description' && priority < PRIORITY.hinted;
  return {
    [priority >= PRIORITY.hinted ? 'labelled' : priority > PRIORITY.inferred ? 'tag' : 'prose']: 1,
    repeated: Number(new Set(alike.map(({ receipt }) => receipt.node)).size > 1),
    disputed: Number(isDisputable && alike.length < rivals.length),
  };
}
