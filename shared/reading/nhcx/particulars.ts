import type { Claim } from '../../claims/claim';
import { type Day, dayOf } from '../../text/dates';
import { findDays } from '../../text/parse-day';
import { findDiagnosisGroup } from '../../vocabulary/diagnoses';
import { findPayer } from '../../vocabulary/payers';
import { findTpa } from '../../vocabulary/tpas';
import type { LookUp } from './bundle';
import { hasCode, type Resource, wordsOf } from './fhir';

/** A moment that names its zone falls on the day that it then was in India. */
function dayIn(moment?: string | null): Day | null {
  const isZoned = /T.*(?:Z|[+-]\d\d:\d\d)$/.test(moment ?? '') && !Number.isNaN(Date.parse(moment ?? ''));
  return isZoned ? dayOf(new Date(moment ?? '')) : (findDays(moment?.replace('T', ' ') ?? '')[0]?.day ?? null);
}

/** Whose claim it is, with whom, and for what stay. */
export function particularsOf(
  response: Resource<'ClaimResponse'>,
  request: Resource<'Claim'> | undefined,
  lookUp: LookUp,
): Partial<Claim> {
  const identifiers = [...response.identifier, response.request?.identifier, ...(request?.identifier ?? [])];
  const numbers = [
    identifiers.find((identifier) => hasCode(identifier?.type, 'CLN'))?.value,
    ...identifiers.map((identifier) => identifier?.value),
    ...response.preAuthRef,
  ];
  const [claimNumber = null, ...otherNumbers] = new Set(numbers.flatMap((number) => number || []));

  const isHospital = ({ type }: Resource<'Organization'>) => type.some((one) => hasCode(one, 'prov'));
  const organisations = [...lookUp('Organization', response.insurer), ...lookUp('Organization')];
  const payers = [response.insurer?.display, ...organisations.map((one) => (isHospital(one) ? '' : one.name))].join(
    '\n',
  );

  const diagnoses = [
    ...(request?.diagnosis.map(({ diagnosisCodeableConcept }) => diagnosisCodeableConcept) ?? []),
    ...lookUp('Condition').map(({ code }) => code),
  ];
  const diagnosis = diagnoses.map((concept) => wordsOf(concept) ?? concept?.coding[0]?.code).find(Boolean);

  const stay = lookUp('Encounter')[0]?.period ?? request?.billablePeriod;
  const dated = (wanted: string) => {
    const info = request?.supportingInfo.find(
      ({ category, code }) => hasCode(code, wanted) || hasCode(category, wanted),
    );
    return info?.timingDate ?? info?.timingPeriod?.start ?? info?.valueString;
  };
  const name = lookUp('Patient', response.patient)[0]?.name[0];
  const [coverage] = lookUp('Coverage');
  return {
    claimNumber,
    otherNumbers,
    payer: findPayer(payers),
    tpa: findTpa(payers),
    claimType: response.use === 'preauthorization' || response.preAuthRef.length > 0 ? 'cashless' : null,
    diagnosisGroup: diagnosis ? (findDiagnosisGroup(diagnosis) ?? 'other') : null,
    admittedOn: dayIn(dated('ADMD') ?? stay?.start),
    dischargedOn: dayIn(dated('DSCHD') ?? stay?.end),
    decidedOn: dayIn(response.created),
    patientName:
      name?.text || [...(name?.given ?? []), name?.family].join(' ').trim() || response.patient?.display || null,
    policyNumber: coverage?.identifier[0]?.value ?? coverage?.subscriberId ?? null,
  };
}
