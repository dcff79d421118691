import { DataGrid } from '@mui/x-data-grid';
import Chip from '@mui/material/Chip';
import { createRoot } from 'react-dom/client';
import { app, claims, columns, shown } from './claims.js';
const renderCell = ({ value }) => <Chip label={value} onClick={() => {}} />;
const heads = columns((field, headerName) => ({ field, headerName, flex: 1, ...(field === 'status' && { renderCell }) }));
app.style.height = '480px';
createRoot(app).render(<DataGrid checkboxSelection columns={heads} rows={shown(claims(40))} pageSizeOptions={[5]} initialState={{ pagination: { paginationModel: { pageSize: 5 } } }} />);
