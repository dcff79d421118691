import type { Claim } from '@shared/claims/claim';
import type { Collection } from '@shared/claims/collect';
import { formatRupees, type Paise } from '@shared/text/rupees';
import { SlipHeading } from '../papers/SlipHeading';
import { PrintSheet } from '../parts/PrintSheet';

interface Props {
  claim: Claim;
  collection: Collection;
  deposit: Paise | null;
  /** What is owed less the deposit, and what to call it. */
  balance: Paise;
  title: string;
  onClose(): void;
}

const Sum = ({ what, paise, total = false }: { what: string; paise: Paise | null; total?: boolean }) =>
  paise !== null && (
    <tr className={total ? 'total' : undefined}>
      <th scope="row">{what}</th>
      <td>{paise < 0 ? `− ${formatRupees(-paise)}` : formatRupees(paise)}</td>
    </tr>
  );

export function SlipSheet({ claim, collection, deposit, balance, title, onClose }: Props) {
  const { paise, payersPaise, differencePaise, working } = collection;
  return (
    <PrintSheet title="The patient's slip" onClose={onClose}>
      <article className="printed">
        <SlipHeading claim={claim} />
        <table>
          <tbody>
            <Sum what="Hospital's bill" paise={claim.claimedPaise} />
            <Sum what="Approved by the insurer" paise={claim.approvedPaise} />
          </tbody>
          <tbody>
            {working.map((part) => (
              <Sum key={part.what} {...part} />
            ))}
            <Sum what="Difference in the insurer's figure" paise={differencePaise || null} />
            <Sum
              what={payersPaise === null ? "Patient's share" : "Patient's share, as the insurer states it"}
              paise={paise}
              total
            />
            <Sum what="Less the deposit" paise={deposit} />
            <Sum what={title} paise={Math.abs(balance)} total />
          </tbody>
        </table>
        <div className="signatures">
          <p>Patient or attendant</p>
          <p>For the hospital</p>
        </div>
      </article>
    </PrintSheet>
  );
}
