export type WebhookTables = object;
