import { memoize } from '../../text/memoize';

const STEPS_IN_PLACE = 3;

/**
 * Where an element stands in its card: the last steps that lead to it. All cards of a list pass through the same few
 * places, so each is made once and its keys are shared.
 */
export class Place {
  readonly key: string;
  /** The place one step further in. */
  readonly below: (step: string) => Place;
  /** The key for one of the element's attributes. */
  readonly of: (attribute: string) => string;

  constructor(steps: string[] = []) {
    this.key = steps.join('>');
    this.below = memoize((step) => new Place([...steps.slice(1 - STEPS_IN_PLACE), step]));
    this.of = memoize((attribute) => `${this.key}@${attribute}`);
  }
}
