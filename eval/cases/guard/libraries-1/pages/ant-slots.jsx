import './kit-ant.jsx';
