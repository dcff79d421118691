export const auditApi = {};
