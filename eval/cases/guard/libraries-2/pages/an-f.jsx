import './kit-antd.jsx';
