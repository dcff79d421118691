/** A fault in what a person gave us. Its message names the cause, and the cure where there is one. */
export class InputError extends Error {
  override name = 'InputError';
}
