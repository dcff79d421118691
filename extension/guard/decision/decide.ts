import type { KnownCase } from '@shared/api/checks';
import { type Check, checkPacket, type Finding } from '@shared/rules/check-packet';
import { UNKNOWN_NAMES } from '@shared/rules/conditions';
import { type Item, itemsMissing, nameOfItem } from '@shared/rules/item';
import type { Packet } from '@shared/rules/packet';
import type { Rulebook } from '@shared/rules/rulebook';
import { type Waiver, waives } from '@shared/rules/waiver';
import { DISAGREEMENTS } from '@shared/rules/warnings';
import type { Day } from '@shared/text/dates';
import type { Purpose, Stage } from '@shared/vocabulary/claim-terms';
import { findDiagnosisGroup } from '@shared/vocabulary/diagnoses';
import { MEASURES } from '@shared/vocabulary/measures';
import { type Attachment, contentOf, isAttached, isInDoubt, kindsOf, wasRead } from '../attachments/attachment';
import type { Slot } from '../attachments/slots';
import { interpret, namesSeveralDiagnoses } from '../form/form-details';
import { FINAL_PAPERS, isFinal, weigh } from '../form/page-stage';
import { type Checklist, checklistOf, hasSlot } from './checklist';
import type { Filled } from './claim-form';
import { compareDiagnoses } from './diagnosis';
import { faultsIn, patientOf, type Question, titleOf, toEnclosed, unshownIn } from './questions';
import { couldBlock, type Unknown } from './unknowns';

/** What the clerk told the badge. */
export interface Told extends Partial<Pick<Packet, Unknown>> {
  purpose?: Purpose;
}

export interface Decision {
  verdict: 'pass' | 'hold' | 'block';
  purpose: Purpose;
  packet: Packet;
  /** `null` until the rules have loaded, and for a form that is no step of a claim. */
  check: Check | null;
  /** What is known to be missing, and is not waived. */
  blocks: Finding[];
  /** Those not yet answered, the gravest first. */
  questions: Question[];
  warnings: Pick<Finding, 'message' | 'why'>[];
  checklist: Checklist;
  /** What keeps a packet that may go from being called ready. */
  unchecked: string[];
}

export interface Situation {
  filled: Filled;
  slots: Slot[];
  rulebook: Rulebook | null;
  told: Told;
  waivers: Waiver[];
  /** The messages of the questions that the clerk has confirmed. */
  vouched: string[];
  /** The desk's case of this claim. */
  known?: KnownCase;
  sentOn(stage: Stage): Day | undefined;
  on: Day;
}

const SAID_AS_FAULTS = [...DISAGREEMENTS, 'other-patient', 'wrong-slot'];
const WAIT = 'Wait a moment, or confirm that the packet is right';
const ONE_IS_WRONG = 'One of the two is wrong, and the payer will query it';
const waiting = (message: string): Question => ({ about: 'waiting', message, why: WAIT });
const WHAT_FOR: Question = {
  about: 'purpose',
  message: 'What is this form for?',
  why: 'The page does not make it plain',
};

const NOTHING_TO_SAY: Omit<Decision, 'purpose' | 'packet'> = {
  verdict: 'pass',
  check: null,
  blocks: [],
  questions: [],
  warnings: [],
  checklist: { papers: [], isPayers: false },
  unchecked: [],
};

const overLimit = (attachment: Attachment) => ({
  message: `${titleOf(attachment)} is larger than its slot allows`,
  why: '"Fit papers to this form" can make it smaller',
});

const itemNames = (findings: Finding[]) => itemsMissing(findings).map(nameOfItem);

/** One item is named once, by the first rule that asks for it. */
const distinct = (findings: Finding[]) =>
  findings.filter(({ message }, at) => findings.findIndex((other) => other.message === message) === at);

/** Why what the rules miss may yet be in the packet, if it may. */
function whyUnseen(lacking: Finding[], attached: Attachment[], { filled, slots }: Situation): string | null {
  if (!filled.hasUploads) return 'This page does not show the documents';
  // An item whose own slot is empty is known to be missing, whatever else is attached.
  if (lacking.some((finding) => hasSlot(finding, slots))) return null;
  const measuring = lacking.every(({ missing }) => missing.every((item) => item in MEASURES));
  const unknown = attached.find((one) => kindsOf(one).length === 0 || (measuring && !wasRead(one)));
  return unknown ? `ClaimShield cannot tell what ${unknown.name} holds` : null;
}

function packetOf({ filled, told, known, sentOn }: Situation, attached: Attachment[], stage: Stage) {
  const contents = attached.flatMap((one) => contentOf(one) ?? []);
  const diagnoses = attached
    .filter((one) => stage === 'preauth' || kindsOf(one).includes('discharge_summary'))
    .flatMap((one) => contentOf(one)?.facts ?? [])
    .flatMap(({ topic, value }) => (topic === 'diagnosis' ? [String(value)] : []));
  const { banner } = filled;
  // Once the stay is over, the summary outranks what was thought at admission.
  const isSuperseded = isFinal(stage) && diagnoses.some(findDiagnosisGroup);
  const stated = isSuperseded ? { ...filled.stated, provisional: undefined } : filled.stated;
  const details = interpret(stated, banner, {
    payers: known ? [known.payer] : contents.flatMap(({ payer }) => payer ?? []),
    groups: [...diagnoses.map(findDiagnosisGroup), known?.diagnosisGroup].flatMap((group) => group ?? []),
  });
  const patient = patientOf(stated, attached);
  const packet: Packet = {
    ...details,
    payer: told.payer ?? details.payer,
    diagnosisGroup: told.diagnosisGroup ?? details.diagnosisGroup,
    stage,
    enclosures: attached.map((one) => toEnclosed(one, patient)),
    alreadySentOn: sentOn(stage),
  };
  // A diagnosis that belongs to no group is known all the same.
  const isNamed = Boolean(stated.diagnosis ?? stated.provisional ?? diagnoses[0]) && !namesSeveralDiagnoses(stated);
  const unknowns: Unknown[] = [];
  if (!packet.payer) unknowns.push('payer');
  if (!packet.diagnosisGroup && !isNamed) unknowns.push('diagnosisGroup');
  const corrected = (['payer', 'diagnosisGroup'] as const).filter(
    (about) => details[about] && details[about] !== packet[about],
  );
  const { diagnosis: onForm = '' } = stated;
  const match = isFinal(stage) ? compareDiagnoses(onForm, diagnoses) : null;
  const mismatch = match && { match, message: `The form says ${onForm}; the discharge summary says ${diagnoses[0]}` };
  return { packet, patient, unknowns, corrected, mismatch };
}

const isUnchecked = (attachment: Attachment) => !wasRead(attachment) || isInDoubt(attachment);

/** The required papers that would be missing but for such files, which count by their slots alone. */
function restingOn(
  isSuch: typeof isInDoubt,
  rulebook: Rulebook,
  packet: Packet,
  attached: Attachment[],
  on: Day,
): Item[] {
  const enclosures = packet.enclosures.filter((_, at) => attached[at] && !isSuch(attached[at]));
  const { findings } = checkPacket(rulebook, { ...packet, enclosures }, on);
  const isThere = ({ missing }: Finding) =>
    packet.enclosures.some(({ kinds }) => kinds.some((kind) => missing.includes(kind)));
  return itemsMissing(findings.filter((finding) => finding.severity === 'block' && isThere(finding)));
}

/** What is known to be missing blocks. What seems wrong, or cannot be told, holds until the clerk answers. */
export function decide(situation: Situation): Decision {
  const { filled, slots, rulebook, told, waivers, vouched, known, on } = situation;
  const attached = filled.attachments.filter(isAttached);
  const holdsFinalPaper = attached.flatMap(kindsOf).some((kind) => FINAL_PAPERS.includes(kind));
  const { purpose, isSure } = told.purpose
    ? { purpose: told.purpose, isSure: true }
    : weigh(filled.clues, holdsFinalPaper);
  // A form that may be the final packet is checked as one.
  const stage = purpose === 'other' || !(isSure || isFinal(purpose)) ? 'claim' : purpose;
  const { packet, patient, unknowns, corrected, mismatch } = packetOf(situation, attached, stage);
  if (purpose === 'other' && isSure) return { ...NOTHING_TO_SAY, purpose, packet };

  const check = rulebook && checkPacket(rulebook, packet, on);
  const claimsWhatIsLeft = attached.some((one) =>
    contentOf(one)?.closingSums?.some((sum) => sum === packet.claimedPaise),
  );
  const open = distinct(check?.findings ?? [])
    .filter((finding) => !waivers.some((waiver) => waives(waiver, finding)))
    .filter(({ rule }) => !(rule === 'total-differs' && claimsWhatIsLeft));
  const lacking = open.filter(({ severity }) => severity === 'block');
  const unseen = lacking.length > 0 && whyUnseen(lacking, attached, situation);
  const blocks = unseen || !isSure ? [] : lacking;
  const doubted = rulebook && attached.some(isInDoubt) ? restingOn(isInDoubt, rulebook, packet, attached, on) : [];
  const asked: (Question | false)[] = [
    ...faultsIn(filled.attachments, patient, doubted),
    ...open.map(({ rule, message, why }) => DISAGREEMENTS.includes(rule) && { about: 'fault' as const, message, why }),
    mismatch?.match === 'differs' && { about: 'fault', message: mismatch.message, why: ONE_IS_WRONG },
    ...(isFinal(stage) ? unshownIn(attached) : []),
    !rulebook && waiting('The rules have not loaded yet'),
    attached.some(({ content }) => content === 'reading') && waiting('Reading the files'),
    attached.some(({ uptake }) => uptake === 'uploading') && waiting('A file is still uploading'),
    !isSure && lacking.length > 0 && WHAT_FOR,
    isSure && !!unseen && { about: 'unseen', message: `Not seen: ${itemNames(lacking).join(', ')}`, why: unseen },
    ...open.map(
      ({ unknown, missing, message, why }) =>
        !!unknown && missing.length > 0 && { about: 'unseen' as const, message, why },
    ),
    ...(rulebook && lacking.length === 0 ? couldBlock(rulebook, packet, unknowns, on).slice(0, 1) : []).map(
      (about) => ({
        about,
        message: `Which ${UNKNOWN_NAMES[about]} is this claim for?`,
        why: 'The page does not make it plain, and a rule depends on it',
      }),
    ),
  ];
  const questions = asked.filter((one): one is Question => one && !vouched.includes(one.message));
  const advice = open.filter(({ severity, unknown }) => severity === 'warn' && !unknown);
  const payersList = attached.map((one) => contentOf(one)?.asksFor).findLast(Boolean) ?? known?.asksFor ?? [];
  const required = itemsMissing(lacking);
  const verdict = blocks.length > 0 ? 'block' : questions.length > 0 ? 'hold' : 'pass';
  const unread =
    rulebook && verdict === 'pass' ? restingOn(isUnchecked, rulebook, packet, attached, on).map(nameOfItem) : [];
  return {
    ...{ verdict, purpose, packet, check, blocks, questions },
    warnings: [
      ...attached.filter(({ isOverLimit }) => isOverLimit).map(overLimit),
      ...advice.filter(({ rule, missing }) => missing.length === 0 && !SAID_AS_FAULTS.includes(rule)),
    ],
    checklist: checklistOf(
      advice,
      isFinal(stage) ? payersList.filter((kind) => !required.includes(kind)) : [],
      packet,
      slots,
    ),
    unchecked: [
      ...unread.map((name) => `${name} was not ${attached.some(isInDoubt) ? 'recognised' : 'read'}`),
      ...(mismatch?.match === 'unmatched' ? [mismatch.message] : []),
      ...corrected.map((about) => `The ${UNKNOWN_NAMES[about]} was changed on this badge`),
      ...unknowns.map((about) => `The ${UNKNOWN_NAMES[about]} is not known`),
      ...(isSure ? [] : ['The stage is not known']),
    ],
  };
}
