import './kit-formik.jsx';
