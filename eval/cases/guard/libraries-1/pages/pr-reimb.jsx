import './kit-pr.jsx';
