import './w-rd.js';
