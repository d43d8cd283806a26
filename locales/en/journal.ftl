event_not_written = An event could not be written to the journal.
