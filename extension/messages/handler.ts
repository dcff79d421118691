import type { Runtime } from 'webextension-polyfill';
import type * as z from 'zod';

/** `portal` is a content script in someone else's page. `panel` is any page of the extension itself. */
export type SenderKind = 'portal' | 'panel';

export interface Handler<Schema extends z.ZodType = z.ZodType, Reply = unknown> {
  from: readonly SenderKind[];
  schema: Schema;
  run(data: z.output<Schema>, sender: Runtime.MessageSender): Reply | Promise<Reply>;
}

/** Declares a message that the worker answers: who may send it, what it carries, and what happens. */
export const handle = <Schema extends z.ZodType, Reply>(
  from: readonly SenderKind[],
  schema: Schema,
  run: Handler<Schema, Reply>['run'],
): Handler<Schema, Reply> => ({ from, schema, run });
