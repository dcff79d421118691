import './kit-rd.jsx';
