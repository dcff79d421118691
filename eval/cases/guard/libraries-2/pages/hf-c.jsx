import './kit-rhf.jsx';
