import { InputError } from '../../input-error';
import { STEP_TIME_LIMIT_MS } from './limits';

/** `unread` is a sound file of a format that is not read, such as a ZIP archive. */
export type UnreadableState = 'encrypted' | 'corrupt' | 'oversized' | 'unread';

export class UnreadableFile extends InputError {
  constructor(
    readonly state: UnreadableState,
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

export const tooLong = (limit: string): UnreadableFile =>
  new UnreadableFile('oversized', `it has more than ${limit}. Split it into parts.`);

/** Gives up on one step of reading. The caller stops the engine that was running it. */
export function inTime<Value>(step: Promise<Value>, limitMs = STEP_TIME_LIMIT_MS): Promise<Value> {
  let timer: ReturnType<typeof setTimeout>;
  const late = new Promise<never>((_resolve, reject) => {
    const message = `one page took more than ${limitMs / 1000} seconds to read. Scan it again at a lower resolution.`;
    timer = setTimeout(() => reject(new UnreadableFile('oversized', message)), limitMs);
  });
  return Promise.race([step, late]).finally(() => clearTimeout(timer));
}
