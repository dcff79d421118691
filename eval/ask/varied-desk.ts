import { BLANK_CLAIM, type Claim } from '@shared/claims/claim';
import type { Deed, StayRequest } from '@shared/claims/life/case-event';
import { addDays, type Day } from '@shared/text/dates';
import type { Arrival } from '../../backend/desk/cases/add-events';

/** The values that the questions name, so that each has claims to find and claims to leave out. */
export type Named = { [Field in 'payer' | 'tpa' | 'diagnosisGroup']: Claim[Field][] } & { reason: Claim['reasons'] };

/** The messages and sendings of one synthetic claim, at any step of its life. */
export function variedClaim(
  number: string,
  named: Named,
  below: (count: number) => number,
  today: Day,
  now: number,
): Arrival[] {
  const any = <Value>(values: Value[]) => values[below(values.length)] as Value;
  const step = below(16);
  const left = addDays(today, -below(any([8, 35, 100, 300])));
  const later = () => [addDays(left, 1 + below(40)), today].sort()[0] as Day;
  const claimedPaise = (1 + below(any([100, 200, 700]))) * 100_000 + 40_000;
  const approvedPaise = claimedPaise;
  const isIn = step < 4;
  const claim: Claim = {
    ...{ ...BLANK_CLAIM, claimNumber: number, claimType: 'cashless', claimedPaise },
    ...{ payer: any(named.payer), tpa: any(named.tpa), diagnosisGroup: any(named.diagnosisGroup) },
    ...{ admittedOn: addDays(isIn ? today : left, -below(5)), dischargedOn: isIn ? null : left },
  };
  const told = (said: Partial<Claim>, ...deeds: Deed[]): Arrival => ({
    claim: { ...claim, ...said },
    from: 'letter',
    deeds,
  });
  const reasons = [any(named.reason)];
  if (isIn) {
    const what = any<StayRequest>(['preauth', 'enhancement', 'discharge']);
    const request: Deed = {
      type: 'sent',
      what,
      on: today,
      at: new Date(now - below(300) * 60_000 - 30_000).toISOString(),
    };
    const first = { stage: 'preauth', status: 'approved', approvedPaise, decidedOn: addDays(today, -1) } as const;
    if (step === 0)
      return [
        told({
          ...first,
          stage: any(['preauth', 'enhancement'] as const),
          status: any(['approved', 'query', 'denied'] as const),
          approvedPaise: null,
          reasons,
        }),
      ];
    return [told(what === 'preauth' ? { ...first, status: 'pending', approvedPaise: null } : first, request)];
  }
  const final = { stage: 'discharge', status: 'approved', approvedPaise, decidedOn: left } as const;
  if (step < 6) return [told(final)];
  const filed = told(final, { type: 'sent', what: 'claim', on: left });
  if (step < 8) return [filed];
  const decidedOn = later();
  if (step < 12) {
    const gross = step < 10 ? approvedPaise : approvedPaise * (1 - any([0.05, 0.1, 0.25]));
    const money = { approvedPaise: gross, taxWithheldPaise: gross / 10, receivedPaise: gross - gross / 10 };
    const paid = Object.fromEntries(Object.entries(money).map(([name, paise]) => [name, Math.round(paise)]));
    return [
      filed,
      told({
        stage: 'payment',
        decidedOn,
        utr: `U${number}`,
        ...paid,
        ...(step < 10 ? { status: 'approved' } : { status: 'partly_paid', reasons }),
      }),
    ];
  }
  if (step < 14) return [filed, told({ stage: 'claim', status: 'query', decidedOn, reasons })];
  const appeals: Deed[] = below(3) === 0 ? [{ type: 'sent', what: 'appeal', on: today }] : [];
  return [filed, told({ stage: 'claim', status: 'denied', approvedPaise: 0, decidedOn, reasons }, ...appeals)];
}
