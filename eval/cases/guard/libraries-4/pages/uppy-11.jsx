import './w-uppy.js';
