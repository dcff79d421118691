import { expect, test } from 'vitest';
import { understand } from './understand';

test.each([
  ['what wins Star Health dengue?', { intent: 'what_wins', payer: 'star_health', diagnosisGroup: 'dengue' }],
  ['care PED cases how did we do', { intent: 'what_wins', payer: 'care_health', reason: 'pre_existing_disease' }],
  ['hdfc room rent appeals won before?', { intent: 'what_wins', payer: 'hdfc_ergo', reason: 'room_rent_cap' }],
  ['docs reqd for niva catract', { intent: 'what_is_needed', payer: 'niva_bupa', diagnosisGroup: 'cataract' }],
  ['draft the appeal', { intent: 'draft_appeal', claimNumber: undefined }],
  ['pls prepare apeal for HE-26-18802', { intent: 'draft_appeal', claimNumber: 'HE-26-18802' }],
  ['why was this blocked?', { intent: 'why_blocked' }],
  ['submit nahi ho raha', { intent: 'why_blocked' }],
  ['mark this won, 1.2 lakh', { intent: 'record_outcome', result: 'overturned', recoveredPaise: 12_000_000 }],
  ['can you mark S-17 as lost?', { intent: 'record_outcome', result: 'rejected', claimNumber: 'S-17' }],
  ['out of 90,000 they paid Rs. 45,500/- partly', { result: 'partial', recoveredPaise: 4_550_000 }],
  ['claim 88123 won on 12/11/2026, 64k', { claimNumber: '88123', recoveredPaise: 6_400_000 }],
  ['appeal couriered today for CIR/2026/1/0412', { intent: 'mark_sent', claimNumber: 'CIR/2026/1/0412' }],
  ['claim no. S-17 won without any deduction', { result: 'overturned', claimNumber: 'S-17' }],
  ['appeal sent, no reply yet', { intent: 'mark_sent' }],
  ['appeal lost, nothing received', { result: 'rejected' }],
  ['appeal couriered, docket no 41', { intent: 'mark_sent' }],
  ['CIR/2026/1/0412', { intent: 'find_claim', claimNumber: 'CIR/2026/1/0412' }],
  ['did we win this?', { intent: 'find_claim' }],
  ["what's due today", { intent: 'what_is_due' }],
  ['delete the platelet rule', { intent: 'cannot' }],
  ['good morning', { intent: 'cannot' }],
])('%s', (text, request) => expect(understand(text)).toMatchObject(request));

test.each([
  'has the appeal been sent',
  "don't mark this won yet",
  'appeal not sent',
  'no appeal sent',
  'nothing submitted yet',
  'appeal nahi won',
  'if we win this we get 1.2 lakh',
  'I think we won',
  'will be sent tomorrow',
  'this got rejected',
  'star dengue appeals won',
  'appeal bhej diya kya',
])('"%s" proposes no change', (text) => expect(understand(text).intent).not.toMatch(/mark_sent|record_outcome/));
