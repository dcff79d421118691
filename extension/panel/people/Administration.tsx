import { AuditLog } from '../audit/AuditLog';
import { Backups } from '../backups/Backups';
import { useHasRole, useSession } from '../desk/session';
import { Card, Fold } from '../parts/Card';
import { Patients } from '../privacy/Patients';
import { RetentionForm } from '../privacy/RetentionForm';
import { Desks } from './Desks';
import { HospitalSystems } from './HospitalSystems';
import { Pcs } from './Pcs';
import { People } from './People';

export function Administration() {
  const { person } = useSession();
  const isAdmin = useHasRole('admin');
  const isSupervisor = useHasRole('supervisor');
  return (
    <>
      {isAdmin && (
        <Card title="Administration">
          {/* For someone who is only an admin, this is the first screen. */}
          <Fold title="People" startOpen={person.roles.length === 1}>
            <People />
          </Fold>
          <Fold title="Desks">
            <Desks />
          </Fold>
          <Fold title="Paired PCs">
            <Pcs />
          </Fold>
          <Fold title="Hospital systems">
            <HospitalSystems />
          </Fold>
          <Fold title="Backups">
            <Backups />
          </Fold>
          <Fold title="Export or erase a patient">
            <Patients />
          </Fold>
          <Fold title="How long records are kept">
            <RetentionForm />
          </Fold>
        </Card>
      )}
      {(isAdmin || isSupervisor) && (
        <Fold card title="Audit log">
          <AuditLog />
        </Fold>
      )}
    </>
  );
}
