export const fileHandlers = {};
