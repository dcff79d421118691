import './kit-mui.jsx';
