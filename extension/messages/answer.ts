/** Why something failed, where the panel treats it specially. */
export type Trouble = 'offline' | 'signed_out' | 'refused';

export class DeskError extends Error {
  constructor(
    message: string,
    readonly trouble: Trouble = 'refused',
    /** Of the service's answer, if there was one. */
    readonly status?: number,
  ) {
    super(message);
  }
}

/** Errors do not survive extension messaging, so every reply travels in this envelope. */
export type Answer<Value> = { ok: true; value: Value } | { ok: false; message: string; trouble: Trouble };

export async function wrap<Value>(work: () => Value | Promise<Value>): Promise<Answer<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return { ok: false, message, trouble: error instanceof DeskError ? error.trouble : 'refused' };
  }
}

export function unwrap<Value>(answer: Answer<Value>): Value {
  if (answer.ok) return answer.value;
  throw new DeskError(answer.message, answer.trouble);
}

export const isOffline = (error: unknown): boolean => error instanceof DeskError && error.trouble === 'offline';
