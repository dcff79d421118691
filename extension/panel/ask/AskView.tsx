export const AskView = () => null;
