import { randomUUID } from 'node:crypto';
import { newRule } from '@shared/rules/new-rule';
import { DENGUE, DRAFTS } from './appeal-desk';
import { claim, paper } from './claims';
import { check } from './traces';

export const upload = (name, text) => ({ name, base64: Buffer.from(text).toString('base64'), ticket: randomUUID() });

export const triaged = (claimNumber, more = {}) => ({
  ...{ claimNumber, intimatedOn: '2026-11-02', payeeAccount: '5001002003', claimant: { phone: '9000000001' } },
  ...{ narrative: 'The car left the road at night and struck a tree near the canal.', ...more },
});

/**
 * What a desk's staff can send to each endpoint that takes any input, given the ids and numbers of one desk's records.
 * history/desks-apart.test.ts fails until a new endpoint has a line here.
 */
export function everyCall({ desk, claimNumber, caseId: id, appealId, proposalId, checkId, ...ids }) {
  const decision = { payer: DENGUE.payer, claimNumber, decidedOn: '2026-11-25' };
  const letter = {
    id,
    kind: 'reconsideration',
    reason: DENGUE.reason,
    text: DRAFTS.sound,
    overrideReason: 'To try it.',
  };
  const rule = newRule({ payer: 'care_health' }, { allOf: ['xray_report'] }, 'it is asked for');
  const lost = { ...DENGUE, ...decision, result: 'rejected', argument: 'Overwritten.' };
  const registers = [
    ...[lost, { ...lost, decidedOn: '2026-11-30' }, { ...lost, claimNumber: 'NEW-1', desk }].map((line) =>
      upload('history.jsonl', JSON.stringify(line)),
    ),
    upload(
      'register.csv',
      `Claim No,Insurer,Reason,Decided on,Result,Desk\nNEW-2,Star,PED,13/02/26,Won,${desk.toUpperCase()}`,
    ),
  ];
  const paid = [claim(claimNumber, { status: 'approved', approvedPaise: 10_000_000, decidedOn: '2026-11-30' })];
  const chosen = [{ caseId: id, turn: '', ownerId: null }];
  const otherIllness = { ...DENGUE, diagnosisGroup: 'malaria' };
  return {
    openCase: [{ read: claim(claimNumber), enclosures: [paper('platelet_report')] }],
    caseFile: [{ id }],
    timeline: [{ id }],
    correctBill: [{ id, revision: 0, lines: [] }],
    relabelEnclosure: [{ id, enclosureId: 'listed:platelet_report', kinds: ['lab_report'] }],
    removeEnclosure: [{ id, enclosureId: 'listed:ns1_report' }],
    editWork: [{ id, editId: ids.noteId, edit: { type: 'note', text: 'A note.' } }],
    worklist: [{ show: 'all' }, { show: 'all', caseId: id }, { show: 'all', search: claimNumber }],
    setClocks: [{ lengths: {} }],
    teachStatus: [{ payer: DENGUE.payer, words: 'Parked', status: 'query' }],
    removeExample: [{ exampleId: 'none' }],
    savePayer: [{ id: DENGUE.payer, name: 'Star Health', lengths: { appeal: 3 } }],
    book: [{}, { search: claimNumber }],
    exportBook: [{ columns: ['patient', 'claimNumber'], format: 'csv' }],
    exportStatement: [{ payer: 'star_health', tpa: null, format: 'csv' }],
    removeUnposted: [{ id: 'none' }],
    exportOwed: [{ format: 'csv' }],
    exportTax: [{ year: 2026, format: 'csv' }],
    assignCases: [{ chosen, to: null }],
    closeCases: [{ chosen, why: 'Nothing more can be done.' }],
    dispatchFiles: [{ chosen, on: '2026-11-30', docket: 'D-1' }],
    writeOff: [{ chosen, why: 'Too small to contest.' }],
    handOver: [{ to: null }],

    recall: [DENGUE, otherIllness, { ...DENGUE, on: '2026-11-26' }],
    askBook: [
      { money: 'owed', sum: 'owed', by: 'owner' },
      { sum: 'received', dated: { paid: { from: '2026-11-01' } } },
    ],
    askAppeals: [{ payer: 'star_health' }],
    whatWins: [{}, DENGUE],
    similarWins: [{ ...otherIllness, denialText: 'Platelets fell, but IV fluids were not needed. OPD-convertible.' }],
    likeness: [{ ...DENGUE, draft: DRAFTS.sound }],
    playbook: [DENGUE],
    lessons: [{ ...otherIllness, reasons: [DENGUE.reason], denialText: 'OPD-convertible.' }],
    correctLesson: [{ ...decision, steps: 'Corrected by another desk.' }],
    retireLesson: [{ ...decision, isRetired: true }],
    ownArgument: [decision],
    ownArguments: [{}, { show: 'released' }],
    releaseArgument: [{ ...decision, revision: ids.revision, text: 'Released by another.' }],
    withdrawArgument: [decision],
    addBulletin: [{ payer: 'care_health', effectiveOn: '2026-10-01' }],
    withdrawBulletin: [{ id: ids.bulletinId }],

    polishDraft: [letter],
    objections: [letter],
    frozenLetter: [{ id: appealId }],
    setApprovers: [{ clerksApproveVerified: true }],
    letterFile: [{ id, appealId, format: 'docx' }],
    decideAppeal: [{ id: appealId, approve: true }],
    markSent: [{ id: appealId }],
    reopenAppeal: [{ id: appealId }],
    approveAppeal: [letter],
    listChanges: [{ claims: paid }],
    recordChanges: [{ claims: paid }],
    previewAdvice: [{ rows: [{ claim: paid[0] }] }],
    postAdvice: [{ rows: [{ claim: paid[0], opens: true }] }],
    editHistory: [
      { id, edit: { type: 'sent', what: 'appeal', on: '2026-11-24' } },
      { id, edit: { type: 'strike', eventId: 'imported:2026-11-25' } },
    ],
    splitCase: [{ id, eventId: id }],
    addEnclosures: [{ id, enclosures: [paper('final_bill')] }],
    settleDoubts: [{ wins: [decision], areReal: false }],
    recordOutcome: ['2026-11-25', '2026-11-28'].map((decidedOn) => ({
      id,
      result: 'rejected',
      decidedOn,
      replaces: '2026-11-25',
    })),

    ruleBundle: [{}],
    ruleSet: [{}, { version: 2 }],
    proposals: [{}, { state: 'rejected' }],
    backtest: [{ id: proposalId }],
    editProposal: [{ id: proposalId, rule }],
    approveProposal: [{ id: proposalId, from: 2 }],
    rejectProposal: [{ id: proposalId, why: 'Not wanted.' }],
    propose: [{ patch: { action: 'put_rule', rule }, why: 'It is asked for.', claimNumber }],
    importRules: [{ format: 'claimshield-rules/1', rules: [rule] }],
    rollBack: [{ to: 1, from: 2 }],
    logCheck: [check(claimNumber, 'sent', null, { id: checkId }), check(claimNumber, 'waived', 'In a hurry.')],
    checks: [{}, { caseId: id }],
    casesNumbered: [{ claimNumber }],
    replayCheck: [{ id: checkId }],
    acknowledgeOverride: [{ id: ids.overrideId }],

    readTable: [registers.at(-1)],
    previewRegister: registers,
    importRegister: registers,
    lastImport: [{}],
    undoImport: [{ id: randomUUID() }],
    importProgress: [{ ticket: randomUUID() }],
    exportRegister: ['csv', 'xlsx', 'jsonl'].map((format) => ({ format })),
    insights: [{}],
    exportInsights: [{ format: 'xlsx' }],
    insightClaims: ['denials', 'won', 'blocked'].map((figure) => ({ figure })),
    exportInsightClaims: [{ figure: 'denials', format: 'csv' }],
    auditLog: [{}, { desk }, { subject: id }],
    exportAudit: [{}, { desk }],

    triageClaim: [{ claimNumber }],
    wordBriefing: [{ claimNumber }],
    recordVerdict: [{ claimNumber, decision: 'cleared' }],
    linkWarning: [triaged(claimNumber)],
    passToInvestigator: [triaged(claimNumber)],
    scoreClaim: [triaged(claimNumber)],
    importClaims: [upload('claims.jsonl', JSON.stringify(triaged(claimNumber)))],
    previewClaims: [upload('claims.jsonl', JSON.stringify(triaged(claimNumber)))],
    removeClaim: [{ claimNumber }],
    triageQueue: [{}, { show: 'closed' }],

    allowAgain: [{ claimNumber, payer: null }],
    erasureFollowed: [{ cache: 'a-pc', upTo: null }],
    whichErased: [{ after: null, words: [claimNumber] }],
    changePassword: [{ password: 'not the password', newPassword: 'another long password' }],
    setPin: [{ password: 'not the password', pin: '4821' }],
    // It hands on a public model's files, and a call would download them.
    encoderFile: [],
  };
}
