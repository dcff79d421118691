export const guardHandlers = {};
