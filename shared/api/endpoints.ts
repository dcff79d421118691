import type * as z from 'zod';
import { appealsApi } from './appeals';
import { casesApi } from './cases';
import { checksApi } from './checks';
import { healthApi } from './health';
import { historyApi } from './history';
import { peopleApi } from './people';
import { roomApi } from './room';
import { rulesApi } from './rules';

export const ENDPOINTS = {
  ...healthApi,
  ...peopleApi,
  ...casesApi,
  ...historyApi,
  ...appealsApi,
  ...rulesApi,
  ...checksApi,
  ...roomApi,
};

export type EndpointName = keyof typeof ENDPOINTS;
export type InputOf<Name extends EndpointName> = z.input<(typeof ENDPOINTS)[Name]['input']>;
export type OutputOf<Name extends EndpointName> = z.output<(typeof ENDPOINTS)[Name]['output']>;
