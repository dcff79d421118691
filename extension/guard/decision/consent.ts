import type { Waiver } from '@shared/rules/waiver';
import type { Stated } from '../form/form-details';
import { isOtherClaim } from './carry';
import type { Decision } from './decide';
import { itemsOf } from './view';

/** What the clerk has allowed. It covers one packet: it ends when that is sent, or when the form shows another claim. */
export class Consent {
  waivers: Waiver[] = [];
  /** The items that the clerk vouched for when the guard could not tell. */
  private vouched: string[] | null = null;
  private givenFor: Stated = {};
  private spent = false;

  waive(waiver: Waiver, claim: Stated): void {
    this.pressed();
    this.waivers = [...this.waivers, waiver];
    this.givenFor = claim;
  }

  withdraw(waiver: Waiver): void {
    this.waivers = this.waivers.filter((other) => other !== waiver);
  }

  confirm({ blocks }: Decision, claim: Stated): void {
    this.pressed();
    this.vouched = itemsOf(blocks);
    this.givenFor = claim;
  }

  confirms({ verdict, blocks }: Decision): boolean {
    const { vouched } = this;
    return verdict === 'hold' && vouched !== null && itemsOf(blocks).every((item) => vouched.includes(item));
  }

  /** One press can make several requests, so consent lasts until the next press. */
  spend(): void {
    this.spent = true;
  }

  pressed(): void {
    if (this.spent) this.end();
  }

  keepFor(claim: Stated): void {
    if (isOtherClaim(this.givenFor, claim)) this.end();
  }

  private end(): void {
    this.waivers = [];
    this.vouched = null;
    this.givenFor = {};
    this.spent = false;
  }
}
