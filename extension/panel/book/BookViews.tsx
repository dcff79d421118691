import type { Column } from '@shared/claims/book/book-line';
import { ImportRegister } from '../register/ImportRegister';
import { Book } from './Book';

const MOST_WORTH_CHASING = 20;
const WHO: Column[] = ['patient', 'claimNumber', 'payer', 'tpa'];

export const RegisterView = () => (
  <Book
    view="register"
    columns={[...WHO, 'state', 'owner', 'dischargedOn', 'age', 'billed', 'approved', 'received', 'owed', 'refused']}
    nothing={
      <>
        <p className="muted">Each claim that you open on a portal comes here.</p>
        <ImportRegister />
      </>
    }
  />
);

export const DispatchView = () => (
  <Book
    view="dispatch"
    fixed={{ money: 'unsent' }}
    start={{ descending: true }}
    columns={[...WHO, 'owner', 'dischargedOn', 'age', 'dueOn', 'billed', 'owed']}
    nothing="Every finally approved claim's file has been sent."
  />
);

export const ChaseView = () => (
  <Book
    view="chase"
    fixed={{ money: 'chase', limit: MOST_WORTH_CHASING }}
    start={{ sort: 'worth', descending: true }}
    says="Claims on which the desk can act, or the payer is late. The most rupees that have waited longest come first."
    columns={[...WHO, 'state', 'owner', 'age', 'dueOn', 'owed', 'disputed', 'refused']}
    nothing="No payer is late, and nothing waits on the desk."
  />
);
