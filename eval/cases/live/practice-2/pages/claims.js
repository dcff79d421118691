// Synthetic claims. Every name and number is invented.
const KINDS = [
  ['Asha Sample', 'Star Health', 'Dengue fever', 'Cashless', 'Rejected', 0, 'Could have been managed on OPD basis.'],
  ['Bala Sample', 'HDFC ERGO', 'Acute appendicitis', 'Reimbursement', 'Partially Settled', 0.8, 'Room rent above the eligible limit.'],
  ['Charu Sample', 'Niva Bupa', 'Cataract, left eye', 'Cashless', 'Approved', 1, ''],
  ['Dev Sample', 'Star Health', 'Inguinal hernia', 'Reimbursement', 'Under Process', null, ''],
  ['Esha Sample', 'HDFC ERGO', 'Renal calculus', 'Cashless', 'Rejected', 0, 'Pre-existing disease was not disclosed.'],
];
const day = (n) => `${String(n).padStart(2, '0')}/08/2026`;

export const claims = (count, prefix = 'KV/26/') =>
  Array.from({ length: count }, (_, id) => {
    const [patient, insurer, diagnosis, type, status, share, remarks] = KINDS[id % KINDS.length];
    const claimed = 42000 + id * 1350;
    const [admitted, discharged] = [day(1 + (id % 20)), day(4 + (id % 20))];
    const approved = share === null ? null : claimed * share;
    return { id, no: `${prefix}${408211 + id * 7}`, patient, insurer, diagnosis, type, status, remarks, claimed, approved, admitted, discharged };
  });

export const rupees = (sum) => (sum == null ? '—' : `₹${sum.toLocaleString('en-IN')}`);
export const shown = (rows) => rows.map((row) => ({ ...row, claimed: rupees(row.claimed), approved: rupees(row.approved) }));
export const HEADS = { no: 'Claim No', patient: 'Patient', insurer: 'Insurer', diagnosis: 'Diagnosis', admitted: 'Admitted', discharged: 'Discharged', claimed: 'Claimed', approved: 'Approved', status: 'Status', remarks: 'Remarks' };
export const columns = (make, heads = HEADS) => Object.entries(heads).map(([key, title], at) => make(key, title, at));
export const app = document.getElementById('app');
