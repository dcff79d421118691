import { hash } from 'node:crypto';
import type { Claim } from '@shared/claims/claim';
import { claimKey } from '@shared/claims/claim-key';
import { runsOf, wordsOfName } from '@shared/privacy/mentions';
import { hasDigit } from '@shared/text/phrases';

export const digestOf = (text: string): string => hash('sha256', text).slice(0, 16);

export type Stay = Partial<Pick<Claim, 'patientName' | 'admittedOn' | 'ipNumber'>>;

/** Stands for a patient's stay until the claim has a number, and finds the stay's other numbers after that. */
export const stayKeyOf = ({ patientName, admittedOn }: Stay): string | null =>
  patientName && admittedOn ? claimKey(`stay-${digestOf(`${admittedOn} ${wordsOfName(patientName).sort()}`)}`) : null;

export const ipKeyOf = ({ ipNumber }: Stay): string | null =>
  ipNumber && hasDigit(ipNumber) ? claimKey(`ip-${digestOf(runsOf(ipNumber).join(''))}`) : null;
