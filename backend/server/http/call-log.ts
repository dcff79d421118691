import type { MiddlewareHandler } from 'hono';
import type { Logger } from 'pino';
import type { AppEnv } from './caller';

const SLOW_MS = 2_000;

/** One line a call. It has the route's pattern and never the address, whose path or query may hold a claim number. */
export const logCalls =
  (log: Logger): MiddlewareHandler<AppEnv> =>
  async (exchange, next) => {
    const started = performance.now();
    await next();
    const { req, res } = exchange;
    const ms = Math.round(performance.now() - started);
    const call = { method: req.method, route: req.routePath, status: res.status, ms };
    const level = res.status >= 500 || ms > SLOW_MS ? 'warn' : 'debug';
    log[level]({ ...call, person: exchange.get('caller')?.person?.id }, 'call');
  };
