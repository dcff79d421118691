import { AllCommunityModule, createGrid, ModuleRegistry } from 'ag-grid-community';
import { app, claims, columns, shown } from './claims.js';
ModuleRegistry.registerModules([AllCommunityModule]);
app.style.height = '520px';
const column = (field, headerName, more) => ({ field, headerName, ...more });
createGrid(app, {
  defaultColDef: { width: 115, filter: true, floatingFilter: true },
  rowSelection: { mode: 'multiRow' },
  columnDefs: [
    column('no', 'Claim Ref.', { pinned: 'left', width: 140 }), column('patient', 'Beneficiary'), column('insurer', 'Insurer'), column('diagnosis', 'Ailment'),
    { headerName: 'Hospital stay', children: [column('admitted', 'From'), column('discharged', 'To')] },
    { headerName: 'Amount (₹)', children: [column('claimed', 'Asked', { type: 'rightAligned' }), column('approved', 'Allowed', { type: 'rightAligned' })] },
    column('remarks', 'Remarks'), column('status', 'Status', { pinned: 'right' }),
  ],
  rowData: shown(claims(6)),
  pinnedBottomRowData: [{ patient: 'All claims', claimed: '₹2,72,250', approved: '₹1,20,000' }],
});
