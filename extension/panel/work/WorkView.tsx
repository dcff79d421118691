export const WorkView = () => null;
