import './kit-rsuite.jsx';
