import './kit-rdz.jsx';
