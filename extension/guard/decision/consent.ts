import type { Waiver } from '@shared/rules/waiver';
import type { Stated } from '../form/form-details';
import { isOtherClaim } from './carry';
import type { Filled } from './claim-form';
import type { Told } from './decide';
import { newId } from './logbook';

/** What the clerk has allowed or told, for one packet. */
export interface Given {
  id: string;
  waivers: Waiver[];
  /** The messages of the questions that the clerk confirmed. */
  vouched: string[];
  told: Told;
  /** The packet: what its form says, and the names of its files. */
  stated: Stated;
  files: string[];
  shift?: string;
}

const nothing = (): Given => ({ id: newId(), waivers: [], vouched: [], told: {}, stated: {}, files: [] });

/** On a form that names nobody else, the insured tells one packet from another. */
const isOtherInsured = (before: Stated, now: Stated) =>
  !(before.patientName ?? before.claimNumber) &&
  isOtherClaim({ patientName: before.insuredName }, { patientName: now.insuredName });

/** A number that is rubbed out digit by digit is still the old one, so that the next is seen to differ. */
function fullest(before: Stated, now: Stated): Stated {
  const longer = Object.entries(now).filter(
    ([detail, value]) => value.length >= (before[detail as keyof Stated]?.length ?? 0),
  );
  return { ...before, ...Object.fromEntries(longer) };
}

/** It ends when the portal accepts the packet, the form turns to another, or another person signs in. */
export class Consent {
  given = nothing();

  give(more: Partial<Given>, { attachments }: Filled): void {
    this.given = { ...this.given, ...more, files: attachments.map(({ name }) => name) };
  }

  keepFor({ stated, attachments }: Filled, shift = this.given.shift): void {
    const { files, shift: givenIn = shift } = this.given;
    const hasOtherFiles =
      files.length > 0 && attachments.length > 0 && !attachments.some(({ name }) => files.includes(name));
    const isOther = isOtherClaim(this.given.stated, stated) || isOtherInsured(this.given.stated, stated);
    if (isOther || hasOtherFiles || shift !== givenIn) this.end();
    this.given.shift = shift;
    this.given.stated = fullest(this.given.stated, stated);
  }

  end(): void {
    this.given = nothing();
  }
}
