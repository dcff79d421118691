import { nameOfPayer, PAYERS, type Payer } from '../../vocabulary/payers';

const REGISTERED_NAMES: Partial<Record<Payer, string>> = {
  star_health: 'Star Health and Allied Insurance Co. Ltd.',
  hdfc_ergo: 'HDFC ERGO General Insurance Co. Ltd.',
  icici_lombard: 'ICICI Lombard General Insurance Co. Ltd.',
  care_health: 'Care Health Insurance Ltd.',
  niva_bupa: 'Niva Bupa Health Insurance Co. Ltd.',
  tata_aig: 'Tata AIG General Insurance Co. Ltd.',
  aditya_birla: 'Aditya Birla Health Insurance Co. Ltd.',
  manipal_cigna: 'ManipalCigna Health Insurance Co. Ltd.',
  sbi_general: 'SBI General Insurance Co. Ltd.',
  new_india: 'The New India Assurance Co. Ltd.',
  oriental: 'The Oriental Insurance Co. Ltd.',
  united_india: 'United India Insurance Co. Ltd.',
  national: 'National Insurance Co. Ltd.',
  pmjay: 'Ayushman Bharat PM-JAY',
  cghs: 'Central Government Health Scheme',
  echs: 'Ex-Servicemen Contributory Health Scheme',
};

/** A letter is addressed to the company, where the panel's short name will do. */
export const registeredNameOf = (payer: Payer): string => REGISTERED_NAMES[payer] ?? nameOfPayer(payer);

/** The lines of the address that a supervisor gave for a payer's grievances. */
export function escalationAddressOf(payer: Payer | null, desk = ''): string[] {
  const known = payer ? PAYERS[payer] : undefined;
  return (known?.escalationByDesk?.[desk] ?? known?.escalation ?? '').split('\n').flatMap((line) => line.trim() || []);
}
