import { InputError } from '@shared/input-error';

type Status = 400 | 401 | 403 | 404 | 409 | 413 | 429;

/** A request that the service will not carry out. The message is shown to the person as it stands. */
export class Refusal extends InputError {
  constructor(
    readonly status: Status,
    message: string,
  ) {
    super(message);
  }
}
