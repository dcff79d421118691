import { ImportRegister } from '../register/ImportRegister';
import { TaxList } from './TaxList';
import './book.css';
import { AGES, type OwedLine, type OwedSums } from '@shared/claims/book/ageing';
import { NO_TPA } from '@shared/claims/book/book-line';
import { counted } from '@shared/text/counted';
import { dayOf } from '@shared/text/dates';
import { formatRupees, type Paise } from '@shared/text/rupees';
import { idsOf } from '@shared/vocabulary/catalogue';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { TPAS } from '@shared/vocabulary/tpas';
import { IndianRupee } from 'lucide-react';
import { useGo } from '../desk/navigation';
import { ask, useRead } from '../desk/service';
import { useSession } from '../desk/session';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Empty } from '../parts/Empty';
import { ExportButtons } from '../parts/ExportButtons';
import { Loaded } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { keepFilter, type Narrowed } from './book-choices';

const EXCEL = ['xlsx'] as const;

function useOpener() {
  const [go, { person }] = [useGo(), useSession()];
  return (filter: Narrowed) => {
    keepFilter(person.id, 'register', { ...filter, descending: true });
    go({ tab: 'register' });
  };
}

/** Each sum opens its claims in the register. */
function Sums({ sums, whose }: { sums: OwedSums; whose: Narrowed }) {
  const open = useOpener();
  const cell = (paise: Paise, filter: Narrowed) => (
    <td key={`${filter.money} ${filter.age}`} className="sum">
      {paise > 0 && (
        <Button look="quiet" onClick={() => open({ ...whose, ...filter })}>
          {formatRupees(paise)}
        </Button>
      )}
    </td>
  );
  return (
    <>
      <td className="sum">{sums.claims}</td>
      {idsOf(AGES).map((age) => cell(sums.byAge[age], { money: 'owed', age }))}
      {cell(sums.owedPaise, { money: 'owed' })}
      {cell(sums.unsentPaise, { money: 'unsent' })}
      {cell(sums.disputedPaise, { money: 'disputed' })}
      {cell(sums.refusedPaise, { money: 'refused' })}
    </>
  );
}

function PayerRow({ line }: { line: OwedLine }) {
  const whose = { payer: line.payer, tpa: line.tpa ?? NO_TPA } as const;
  return (
    <tr>
      <th scope="row">{nameOfPayer(line.payer)}</th>
      <td>{line.tpa && TPAS[line.tpa].name}</td>
      <Sums sums={line} whose={whose} />
      <td>
        {line.owedPaise > 0 && (
          <ExportButtons
            name={['statement', line.payer, line.tpa ?? [], dayOf(new Date())].flat().join('-')}
            formats={EXCEL}
            fetchFile={(format) => ask('exportStatement', { payer: line.payer, tpa: line.tpa, format })}
          />
        )}
      </td>
    </tr>
  );
}

export function OwedView() {
  const open = useOpener();
  const query = useRead('owed', {}, ['cases', 'history']);
  const name = `owed-${dayOf(new Date())}`;
  return (
    <div className="stack book">
      <Loaded query={query}>
        {({ lines, total }) =>
          lines.length === 0 ? (
            <Empty icon={IndianRupee} title="Nothing is owed">
              <p className="muted">A claim is owed from its final approval until it is paid.</p>
              <ImportRegister />
            </Empty>
          ) : (
            <Card
              title={`${formatRupees(total.owedPaise)} is owed`}
              aside={
                <ExportButtons name={name} formats={EXCEL} fetchFile={(format) => ask('exportOwed', { format })} />
              }
            >
              <p className="muted">
                Finally approved and not yet paid, by days since discharge. Press a sum for its claims.
              </p>
              {total.unknownClaims > 0 && (
                <Notice
                  tone="warn"
                  title={`This leaves out ${counted(total.unknownClaims, 'claim')} with no known balance`}
                >
                  <Button look="quiet" onClick={() => open({ money: 'unknown' })}>
                    Show them
                  </Button>
                </Notice>
              )}
              <div className="book-table ageing">
                <table>
                  <thead>
                    <tr>
                      <th>Insurer</th>
                      <th>TPA</th>
                      {[
                        'Claims',
                        ...Object.values(AGES).map(({ name }) => name),
                        'Owed',
                        'Of that, file not sent',
                        'Besides, under appeal',
                        'Refused, to appeal',
                      ].map((name) => (
                        <th key={name} className="sum">
                          {name}
                        </th>
                      ))}
                      <th>Statement</th>
                    </tr>
                  </thead>
                  <tbody>
                    {lines.map((line) => (
                      <PayerRow key={`${line.payer} ${line.tpa}`} line={line} />
                    ))}
                  </tbody>
                  <tfoot>
                    <tr>
                      <th scope="row" colSpan={2}>
                        Total
                      </th>
                      <Sums sums={total} whose={{}} />
                      <td />
                    </tr>
                  </tfoot>
                </table>
              </div>
            </Card>
          )
        }
      </Loaded>
      <TaxList />
    </div>
  );
}
