import './kit-prime.jsx';
