//! Backups in the pages.
