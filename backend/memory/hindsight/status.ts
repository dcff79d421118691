export interface MemoryStatus {
  state: 'off' | 'installing' | 'starting' | 'up' | 'down';
  /** One sentence for a person: what is happening, or what went wrong. */
  detail: string;
  cure: string | null;
  progress: { step: number; of: number } | null;
}

export const statusOf = (state: MemoryStatus['state'], detail: string, cure: string | null = null): MemoryStatus => ({
  state,
  detail,
  cure,
  progress: null,
});

/** Hindsight cannot be had or did not answer. Nothing is wrong with what was sent, so it may be sent again later. */
export class MemoryUnavailable extends Error {
  override name = 'MemoryUnavailable';
  constructor(
    message: string,
    readonly cure: string | null = null,
  ) {
    super(message);
  }
}

/** Hindsight answered with an error, which what was sent may have caused. */
export class MemoryRefusal extends Error {
  override name = 'MemoryRefusal';
}
