/** A fault that the user can mend. Its message is printed as it stands, without a stack. */
export class Failure extends Error {
  override name = 'Failure';
}
