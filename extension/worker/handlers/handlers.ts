import { encoderHandlers } from './encoder-handlers';
import { fileHandlers } from './file-handlers';
import { guardHandlers } from './guard-handlers';
import { portalHandlers } from './portal-handlers';
import { serviceHandlers } from './service-handlers';

/** Every message that the worker answers. */
export const handlers = {
  ...serviceHandlers,
  ...portalHandlers,
  ...guardHandlers,
  ...fileHandlers,
  ...encoderHandlers,
};
type Answered = typeof handlers;

declare module '../../messages/ask-worker' {
  interface Handlers extends Answered {}
}
