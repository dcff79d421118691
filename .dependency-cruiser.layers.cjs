/**
 * The folders inside each folder, lowest first: one imports only those before it. `.` is the folder's own files.
 * docs/architecture.md follows one claim through them.
 */
module.exports = {
  shared: '. text vocabulary privacy schema meaning claims documents history reading rules triage appeals ask api',
  'shared/privacy': 'identifier recognisers .',
  'shared/claims': 'deductions . insights life work book',
  'shared/documents': 'facts files classify . packing',
  'shared/documents/facts': 'topics . lab values',
  'shared/documents/files': '. mail word scan pdf',
  'shared/reading': '. entries fields interpret print registers letter dom layout page nhcx grounds files advice',
  'shared/rules': '. circular learning',
  'shared/triage': 'marks signs .',
  'shared/appeals': 'letter audit arguing grounds passages lessons standard answers critic .',
  'shared/appeals/critic': 'reading tracing . checks',
  'shared/appeals/critic/tracing': 'words papers statements .',

  extension: '. messages files portal guard worker panel entrypoints',
  'extension/guard': 'page attachments form intercept decision badge fixing .',
  'extension/worker': 'store . handlers',
  'extension/panel':
    'desk parts sign-in memory grounds rules register audit privacy backups people settings first-steps ' +
    'papers triage review appeal work insights book settlement deductions claim page ask shell',
  'extension/entrypoints': '. offscreen sidepanel',

  backend: 'platform privacy rules memory desk triage server cli',
  'backend/platform': '. database folder calls audit people backup spreadsheets reports',
  'backend/platform/database': 'migrations tables .',
  'backend/memory': 'model hindsight server records . encoder outbox history',
  'backend/memory/server': 'assets .',
  'backend/desk':
    'examples cases proposing replay worklist payers book history queue checks letters registers insights ask',
  'backend/desk/letters': 'letter-files .',
  'backend/server': 'erasure service webhooks upkeep http',
  'backend/cli': 'terminal demo reading doctor commands .',
  'backend/cli/commands': '. upkeep',
};
