import type { CaseFile } from '@shared/api/cases';
import { HEADS, type Head } from '@shared/claims/deductions/heads';
import type { PolicyTerms } from '@shared/claims/deductions/policy-terms';
import { findRupees } from '@shared/text/parse-rupees';
import { idsOf } from '@shared/vocabulary/catalogue';
import { useState } from 'react';
import { send } from '../desk/service';
import { Choices, TextArea, TextField } from '../parts/Field';
import type { Answers } from '../parts/Form';
import { readRupees, typedRupees } from '../parts/read-rupees';
import { FormSheet } from '../parts/Sheet';

const SCALABLE: Head[] = [
  'room',
  'nursing',
  'doctors',
  'theatre',
  'icu',
  'diagnostics',
  'consumables',
  'implant',
  'pharmacy',
  'treatment',
];

const FACTS = {
  pricesVaryByRoom: { name: 'Our prices rise with the room class' },
  billedAtAgreedTariff: { name: 'We billed at the agreed tariff' },
  coversConsumables: { name: 'The policy has the consumables add-on' },
};

const NO_LIMIT = /^(?:none|no (?:limit|cap)|nil)$/i;
const UP_TO = /^(.*?)\W+up ?to\s+(.+)$/i;

type Limit = PolicyTerms['roomLimitPaise'];
export const typedLimit = (limit: Limit) => (limit === 'none' ? limit : typedRupees(limit));
export const readLimit = (typed: string | null): Limit => (NO_LIMIT.test(typed ?? '') ? 'none' : readRupees(typed));

function readPercent(typed: string | null): number | null {
  const percent = typed === null ? null : Number(typed.replace(/ ?%$/, ''));
  if (percent === null || (percent >= 0 && percent <= 100)) return percent;
  throw new Error(`"${typed}" is not a percentage. Write it like 10.`);
}

function readPayable(typed: string): PolicyTerms['payableItems'][number] {
  const [, item = typed, cap = null] = UP_TO.exec(typed) ?? [];
  if (cap === null && (findRupees(item).length > 0 || /\d{3}/.test(item))) {
    throw new Error(`"${typed}" is not clear. Write a cap like: Ambulance up to 2,000.`);
  }
  return { item, upToPaise: readRupees(cap) };
}

const readTerms = ({ optional, list, lines }: Answers): PolicyTerms => ({
  roomLimitPaise: readLimit(optional('roomLimit')),
  roomRatePaise: readRupees(optional('roomRate')),
  coPayPercent: readPercent(optional('coPay')),
  subLimitPaise: readLimit(optional('subLimit')),
  deductiblePaise: readRupees(optional('deductible')),
  coverLeftPaise: readRupees(optional('coverLeft')),
  packagePaise: readRupees(optional('package')),
  scaledHeads: list<Head>('scaledHeads'),
  pricesVaryByRoom: list('facts').includes('pricesVaryByRoom'),
  billedAtAgreedTariff: list('facts').includes('billedAtAgreedTariff'),
  coversConsumables: list('facts').includes('coversConsumables'),
  payableItems: lines('payable').map(readPayable),
});

interface Props {
  file: CaseFile;
  /** The terms as the case's papers and the payer state them. */
  read: PolicyTerms;
  onClose(): void;
}

export function TermsSheet({ file, read, onClose }: Props) {
  const [{ revision, terms: set }] = useState(file.bill);
  const terms = { ...read, ...set };

  /** Only what differs from the papers is kept, so that a policy dropped on the case later still fills in the rest. */
  function save(answers: Answers) {
    const typed = readTerms(answers);
    const changed = idsOf(typed).filter((term) => JSON.stringify(typed[term]) !== JSON.stringify(read[term]));
    return send('correctBill', {
      id: file.id,
      revision,
      terms: { ...Object.fromEntries(changed.map((term) => [term, typed[term]])), depositPaise: set.depositPaise },
    });
  }
  return (
    <FormSheet title="This policy's terms" action="Audit with these" onClose={onClose} onSubmit={save}>
      <p className="muted">Leave out what you do not know. Write “none” for no limit.</p>
      <div className="two-up">
        <TextField
          label="Room limit a day"
          name="roomLimit"
          defaultValue={typedLimit(terms.roomLimitPaise)}
          autoFocus
        />
        <TextField label="Room rent a day" name="roomRate" defaultValue={typedRupees(terms.roomRatePaise)} />
        <TextField label="Co-pay, %" name="coPay" defaultValue={terms.coPayPercent ?? ''} />
        <TextField label="Treatment's cap" name="subLimit" defaultValue={typedLimit(terms.subLimitPaise)} />
        <TextField label="Deductible" name="deductible" defaultValue={typedRupees(terms.deductiblePaise)} />
        <TextField label="Sum insured left" name="coverLeft" defaultValue={typedRupees(terms.coverLeftPaise)} />
        <TextField label="Agreed package" name="package" defaultValue={typedRupees(terms.packagePaise)} />
      </div>
      <Choices
        label="Heads that a dearer room scales down"
        name="scaledHeads"
        type="checkbox"
        options={Object.fromEntries(SCALABLE.map((head) => [head, HEADS[head]]))}
        chosen={terms.scaledHeads}
      />
      <Choices
        label="Also true"
        name="facts"
        type="checkbox"
        options={FACTS}
        chosen={idsOf(FACTS).filter((fact) => terms[fact])}
      />
      <TextArea
        label="Items with a term of their own"
        hint="One a line, like: Ambulance up to 2,000"
        name="payable"
        rows={2}
        defaultValue={terms.payableItems
          .map(({ item, upToPaise }) => (upToPaise ? `${item} up to ${typedRupees(upToPaise)}` : item))
          .join('\n')}
      />
    </FormSheet>
  );
}
