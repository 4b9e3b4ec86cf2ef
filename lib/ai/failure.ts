/** The options that endpoints take in different forms: the answer's format, the limit on its length, and thinking. */
export type RequestOption = 'format' | 'limit' | 'thinking';

/** What can be done about a failure. */
export type Remedy =
  /** The same call may succeed later. */
  | 'retry'
  /** A shorter input may succeed. */
  | 'shorten'
  /** The endpoint does not take one of the request's options in this form. */
  | RequestOption
  /** This question is lost; others may be answered. */
  | 'skip'
  /** No call will succeed until the user acts. */
  | 'stop';

/** A call that gave no usable answer. The message is for the user: the cause, and the fix where there is one. */
export class AiFailure extends Error {
  override name = 'AiFailure';

  constructor(
    readonly remedy: Remedy,
    message: string,
    /** How long the endpoint asked us to wait. */
    readonly waitMs?: number,
  ) {
    super(message);
  }
}

/** The prompt does not fit the model's context. */
export class Overflow extends AiFailure {
  constructor(message: string) {
    super('shorten', message);
  }
}

export const cutOff = (): AiFailure => new AiFailure('shorten', "The model's answer was cut off.");
export const refused = (): AiFailure => new AiFailure('skip', 'The model refused to read the page.');
export const malformed = (): AiFailure =>
  new AiFailure('skip', "The model's answer was malformed: it was not the JSON that was asked for.");
export const tooLong = (): AiFailure =>
  new Overflow('The page was too long for the model. Give it a larger context, or choose another model.');
export const notAnApi = (): AiFailure =>
  new AiFailure('skip', "The endpoint's reply was malformed: it was not this provider's format. Check the address.");
