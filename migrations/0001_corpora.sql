-- Times are milliseconds since 1970.

CREATE TABLE corpora (
  id TEXT PRIMARY KEY,
  -- Of the JSON in the rows of this corpus and of its files in R2.
  version INTEGER NOT NULL,
  tenant TEXT NOT NULL,
  name TEXT NOT NULL,
  format TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('uploading', 'queued', 'running', 'done', 'failed')),
  -- Unpacked.
  bytes INTEGER NOT NULL DEFAULT 0,
  -- JSON, once the status is done.
  result TEXT,
  -- JSON, once the status is failed.
  error TEXT,
  created_at INTEGER NOT NULL,
  -- When the upload last stored a block, or the cron last drove the job.
  touched_at INTEGER NOT NULL
) STRICT;
CREATE INDEX corpora_by_tenant ON corpora (tenant, created_at);
CREATE INDEX corpora_by_status ON corpora (status, touched_at);

-- The steps of a round run in any order, once every step of the earlier rounds is done.
CREATE TABLE steps (
  corpus TEXT NOT NULL REFERENCES corpora ON DELETE CASCADE,
  round INTEGER NOT NULL,
  number INTEGER NOT NULL,
  stage TEXT NOT NULL,
  task TEXT NOT NULL,
  state TEXT NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'sent', 'done')),
  attempts INTEGER NOT NULL DEFAULT 0,
  leased_until INTEGER NOT NULL DEFAULT 0,
  last_error TEXT,
  output TEXT,
  PRIMARY KEY (corpus, round, number)
) STRICT;
CREATE INDEX open_steps ON steps (corpus, round, number) WHERE state != 'done';
CREATE INDEX sent_steps ON steps (corpus) WHERE state = 'sent';

CREATE TABLE verbs (
  corpus TEXT NOT NULL REFERENCES corpora ON DELETE CASCADE,
  verb TEXT NOT NULL,
  frames INTEGER NOT NULL,
  role_table TEXT NOT NULL,
  roles TEXT NOT NULL,
  report TEXT NOT NULL,
  PRIMARY KEY (corpus, verb)
) STRICT;
CREATE INDEX verbs_by_frequency ON verbs (corpus, frames DESC, verb);

-- R2 prefixes that must be empty. A step that was already running may still write there, so the cron looks again.
CREATE TABLE sweeps (
  prefix TEXT PRIMARY KEY,
  until INTEGER NOT NULL,
  swept_at INTEGER NOT NULL DEFAULT 0
) STRICT;
