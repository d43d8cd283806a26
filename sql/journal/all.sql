-- Scans j: it checks every event.
SELECT * FROM journal_details ORDER BY id
