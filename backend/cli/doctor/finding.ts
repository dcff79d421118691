/** What one check saw. A `fault` stops the desk or puts its records at risk; a `warning` leaves it working. */
export type Finding =
  { state: 'ok'; detail: string; cure: null } | { state: 'warning' | 'fault'; detail: string; cure: string };

export const ok = (detail: string): Finding => ({ state: 'ok', detail, cure: null });
export const warning = (detail: string, cure: string): Finding => ({ state: 'warning', detail, cure });
export const fault = (detail: string, cure: string): Finding => ({ state: 'fault', detail, cure });

export interface Installation {
  path: string;
  port: number;
  env: NodeJS.ProcessEnv;
}

/** Gives `null` where there is nothing to check, or where an earlier check has named the cause. */
export type Check = (installation: Installation) => Promise<Finding | null>;
