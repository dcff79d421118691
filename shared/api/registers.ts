export const registersApi = {};
