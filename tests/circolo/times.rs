//! Time zones, spellings of a time, and calendars.
