import type { Endpoint } from '@shared/api/endpoint';
import type { Person } from '@shared/api/people';
import type { Day } from '@shared/text/dates';
import type { Logger } from 'pino';
import type * as z from 'zod';
import type { Change } from '../database/change';
import type { Db } from '../database/connect';
import type { Delivery } from '../database/deliveries';
import type { DataFolder } from '../folder/data-folder';

/** What every route may use of the service. */
export interface Served extends DataFolder {
  /** Never given a claim's text. */
  log: Logger;
}

export interface OpenCall<Input, Needs = unknown> {
  input: Input;
  service: Served & Needs;
  db: Db;
  today: Day;
  /** The caller's network address. */
  address: string;
}

export interface SignedCall<Input, Needs = unknown> extends OpenCall<Input, Needs> {
  person: Person;
  token: string;
  delivery?: Delivery;
  /** One transaction in this person's name. Call it once: a retried request gets the first one's answer. */
  write<Reply>(work: (change: Change) => Promise<Reply>): Promise<Reply>;
}

/** A route whose answer is empty need return nothing. */
// biome-ignore lint/suspicious/noConfusingVoidType: such a route may resolve to either.
type Answer<Output> = [Output] extends [Record<string, never>] ? Output | void : Output;

type Route<Spec extends Endpoint, Needs> = (
  call: Spec['who'] extends 'anyone'
    ? OpenCall<z.output<Spec['input']>, Needs>
    : SignedCall<z.output<Spec['input']>, Needs>,
) => Promise<Answer<z.output<Spec['output']>>>;

/**
 * What a capability must supply for its endpoints, given the further parts of the service that it `Needs`. Rights and
 * input are checked before any of them runs.
 */
export type Routes<Api extends Record<string, Endpoint>, Needs = unknown> = {
  [Name in keyof Api]: Route<Api[Name], Needs>;
};

/**
 * An admin's change to any desk, which goes in that desk's log and to its panels. Its reply may hold a code or a
 * secret, so it is never kept for a retry.
 */
export const writeAt = <Reply>(
  { service, person, delivery }: SignedCall<unknown>,
  desk: string,
  work: (change: Change) => Promise<Reply>,
): Promise<Reply> => service.ledger.write({ ...person, desk }, work, delivery && { ...delivery, isSecret: true });
