-- Drawn at random for a new trip's calendar UID, since a restore lets a trip's ID be used again.
-- The trips that format 1 made have none, and keep the UIDs that they had.
ALTER TABLE trips ADD COLUMN calendar_key TEXT;
