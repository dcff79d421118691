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
    if (isOtherClaim(this.given.stated, stated) || hasOtherFiles || shift !== givenIn) this.end();
    this.given.shift = shift;
    this.given.stated = { ...this.given.stated, ...stated };
  }

  end(): void {
    this.given = nothing();
  }
}
