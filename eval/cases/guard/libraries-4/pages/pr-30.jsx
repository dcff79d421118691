import './w-pr.js';
