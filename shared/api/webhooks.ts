export const webhooksApi = {};
