export const worklistApi = {};
