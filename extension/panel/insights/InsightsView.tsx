export const InsightsView = () => null;
