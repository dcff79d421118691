import { describeIssues } from '@shared/schema/issues';
import browser, { type Runtime } from 'webextension-polyfill';
import * as z from 'zod';
import { DeskError, wrap } from '../../messages/answer';
import type { Handler, SenderKind } from '../../messages/handler';

const envelope = z.object({ to: z.literal('worker'), name: z.string(), data: z.unknown().optional() });

/** Trust follows the sender: the browser sets its address, and a page cannot. */
function kindOf(sender: Runtime.MessageSender): SenderKind | null {
  if (sender.id !== browser.runtime.id) return null;
  // It opens files from anyone, and has nothing to ask.
  if (sender.url?.startsWith(browser.runtime.getURL('offscreen.html'))) return null;
  if (sender.url?.startsWith(browser.runtime.getURL(''))) return 'panel';
  return sender.tab ? 'portal' : null;
}

/** A `runtime.onMessage` listener that checks each message's sender and shape before its handler sees it. */
export const dispatchTo = (handlers: Record<string, Handler>) => (message: unknown, sender: Runtime.MessageSender) => {
  const parsed = envelope.safeParse(message);
  if (!parsed.success) return undefined;
  const { name, data } = parsed.data;
  return wrap(() => {
    const handler = Object.hasOwn(handlers, name) ? handlers[name] : undefined;
    const kind = kindOf(sender);
    if (!handler || !kind || !handler.from.includes(kind)) throw new DeskError(`"${name}" may not be sent from here.`);
    const checked = handler.schema.safeParse(data);
    if (!checked.success) throw new DeskError(describeIssues(checked.error));
    return handler.run(checked.data, sender);
  });
};
