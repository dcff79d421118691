import { groupBy } from '@shared/group-by';
import { outOf } from '@shared/text/counted';
import { toPaise, toRupees } from '@shared/text/rupees';
import type { Arm } from '@shared/triage/results';
import type { CheckedPacket } from './replay-denials';

export const isLost = ({ line }: CheckedPacket): boolean => line.result === 'rejected';

/** A denial is a packet that lost, and a good packet is one that won in full or in part. */
export function tallyPackets(packets: CheckedPacket[]) {
  const [lost, good] = [packets.filter(isLost), packets.filter((packet) => !isLost(packet))];
  const amountOf = (some: CheckedPacket[]) =>
    toRupees(some.reduce((sum, { line }) => sum + toPaise(line.claimedAmount ?? 0), 0));
  const armOf = (arm: Arm) => {
    const isBlocked = (packet: CheckedPacket) => packet[arm].length > 0;
    const [caught, heldUp] = [lost.filter(isBlocked), good.filter(isBlocked)];
    const isWarned = ({ warned }: CheckedPacket) => arm === 'withMemory' && warned.length > 0;
    return {
      caught: caught.length,
      heldUp: heldUp.length,
      denialsWarned: lost.filter(isWarned).length,
      goodWarned: good.filter(isWarned).length,
      caughtAmount: amountOf(caught),
      heldUpAmount: amountOf(heldUp),
    };
  };
  return {
    denials: lost.length,
    goodPackets: good.length,
    withMemory: armOf('withMemory'),
    withoutMemory: armOf('withoutMemory'),
  };
}
export type PacketTally = ReturnType<typeof tallyPackets>;

export const tallyByMonth = (packets: CheckedPacket[]) =>
  [...groupBy(packets, ({ line }) => line.decidedOn.slice(0, 7))].map(([month, some]) => ({
    month,
    ...tallyPackets(some),
  }));

/** The headline figures, as rows of measure, with memory, without. */
export function denialHeadlines({ denials, goodPackets, withMemory, withoutMemory }: PacketTally): string[][] {
  const arms = [withMemory, withoutMemory];
  return [
    ['Denials caught at the door', ...arms.map(({ caught }) => outOf(caught, denials))],
    ['Good packets held up', ...arms.map(({ heldUp }) => outOf(heldUp, goodPackets))],
    ['Denials that a learned rule only warned of', ...arms.map(({ denialsWarned }) => outOf(denialsWarned, denials))],
    [
      'Good packets that a learned rule only warned of',
      ...arms.map(({ goodWarned }) => outOf(goodWarned, goodPackets)),
    ],
  ];
}
