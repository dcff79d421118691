import type * as z from 'zod';
import { appealsApi } from './appeals';
import { askApi } from './ask';
import { auditApi } from './audit';
import { backupsApi } from './backups';
import { bookApi } from './book';
import { casesApi } from './cases';
import { checksApi } from './checks';
import { encoderApi } from './encoder';
import { examplesApi } from './examples';
import { healthApi } from './health';
import { historyApi } from './history';
import { insightsApi } from './insights';
import { modelApi } from './model';
import { payersApi } from './payers';
import { peopleApi } from './people';
import { privacyApi } from './privacy';
import { queueApi } from './queue';
import { registersApi } from './registers';
import { rulesApi } from './rules';
import { triageApi } from './triage';
import { webhooksApi } from './webhooks';
import { worklistApi } from './worklist';

export const ENDPOINTS = {
  ...healthApi,
  ...peopleApi,
  ...casesApi,
  ...historyApi,
  ...appealsApi,
  ...modelApi,
  ...encoderApi,
  ...rulesApi,
  ...checksApi,
  ...queueApi,
  ...askApi,
  ...auditApi,
  ...webhooksApi,
  ...worklistApi,
  ...bookApi,
  ...payersApi,
  ...examplesApi,
  ...registersApi,
  ...insightsApi,
  ...triageApi,
  ...privacyApi,
  ...backupsApi,
};

export type EndpointName = keyof typeof ENDPOINTS;
export type InputOf<Name extends EndpointName> = z.input<(typeof ENDPOINTS)[Name]['input']>;
export type OutputOf<Name extends EndpointName> = z.output<(typeof ENDPOINTS)[Name]['output']>;
