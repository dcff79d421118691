import { createRoot } from 'react-dom/client';
import { App } from '../../panel/shell/App';

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
