import type { Role } from '@shared/api/endpoint';
import type { Generated } from 'kysely';
import type { Json } from '../database/json';

export interface PeopleTables {
  desks: {
    id: string;
    name: string;
    hospital: string;
    address: string;
    forbids_own_approval: Generated<number>;
    created_at: string;
  };
  people: { id: string; desk: string; username: string; name: string; roles: Json<Role[]>; password_hash: string };
  sessions: { token_hash: string; person_id: string; expires_at: string };
}
