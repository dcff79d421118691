import { encoderHandlers } from './encoder-handlers';
import { guardHandlers } from './guard-handlers';
import { packingHandlers } from './packing-handlers';
import { serviceHandlers } from './service-handlers';

/** Every message that the worker answers. */
export const handlers = {
  ...serviceHandlers,
  ...guardHandlers,
  ...packingHandlers,
  ...encoderHandlers,
};
type Answered = typeof handlers;

declare module '../../messages/ask-worker' {
  interface Handlers extends Answered {}
}
