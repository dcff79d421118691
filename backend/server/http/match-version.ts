import { FIRST_VERSION, olderSide, VERSION_HEADER } from '@shared/api/version';
import type { MiddlewareHandler } from 'hono';
import { VERSION } from '../../platform/package-root';
import { isFromExtension } from './web-pages';

/**
 * Turns away an extension of another release, but never a script. Version 0.1.0 shows the words of a 4xx, but gives up
 * a write that gets one, and keeps only those that get a 5xx. So a read gets 426, and a write 503.
 */
export const matchVersion =
  (behindProxy: boolean): MiddlewareHandler =>
  async (exchange, next) => {
    const { req } = exchange;
    exchange.header(VERSION_HEADER, VERSION);
    const older = isFromExtension(req.raw) && olderSide(req.header(VERSION_HEADER) ?? FIRST_VERSION, VERSION);
    if (!older) return next();
    const address = behindProxy ? "the service's address" : new URL(req.url).origin;
    const error =
      older === 'extension'
        ? `ClaimShield on this PC is older than its service. To update it, open ${address} in a new tab and follow the steps. Do not remove it: it still checks packets, and keeps your unsent work.`
        : `The service is version ${VERSION}, older than ClaimShield on this PC. Ask whoever runs it to update it.`;
    return exchange.json({ error }, req.method === 'GET' ? 426 : 503);
  };
