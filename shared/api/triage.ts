export const triageApi = {};
