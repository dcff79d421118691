export const TriageView = () => null;
