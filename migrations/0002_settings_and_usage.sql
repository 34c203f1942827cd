-- Keep quotation marks out of these comments: a lone one can break the splitting of statements on remote D1.

-- JSON: the settings of role induction that differ from the defaults.
ALTER TABLE corpora ADD COLUMN settings TEXT NOT NULL DEFAULT '{}';
-- Whether the upload and its steps outlive the job, so that it can be run again.
ALTER TABLE corpora ADD COLUMN kept INTEGER NOT NULL DEFAULT 0;

-- The units of work spent on a day, counted from 1970 in UTC, by one caller. The empty name stands for all callers.
CREATE TABLE usage (
  day INTEGER NOT NULL,
  caller TEXT NOT NULL,
  units INTEGER NOT NULL,
  PRIMARY KEY (day, caller)
) STRICT, WITHOUT ROWID;
