import { fileHandlers } from './file-handlers';
import { guardHandlers } from './guard-handlers';
import { portalHandlers } from './portal-handlers';

/** Every message that the worker answers. */
export const handlers = { ...portalHandlers, ...guardHandlers, ...fileHandlers };
export type Handlers = typeof handlers;
