import { InputError } from '@shared/input-error';
import { MS_PER_MINUTE } from '@shared/text/dates';

type Status = 400 | 401 | 403 | 404 | 409 | 410 | 413 | 429;

/** A request that the service will not carry out. The message is shown to the person as it stands. */
export class Refusal extends InputError {
  constructor(
    readonly status: Status,
    message: string,
  ) {
    super(message);
  }
}

/** A refusal that passes with time. */
export class TooOften extends Refusal {
  readonly waitSeconds: number;

  constructor(cause: string, waitMs: number) {
    const minutes = Math.ceil(waitMs / MS_PER_MINUTE);
    super(429, `${cause} Try again in ${minutes > 1 ? `${minutes} minutes` : 'a minute'}.`);
    this.waitSeconds = Math.ceil(waitMs / 1_000);
  }
}
