-- What each login was made with. Neither is known of those from format 1.
ALTER TABLE logins ADD COLUMN program TEXT;
ALTER TABLE logins ADD COLUMN system TEXT;
