//! Times and zones in the pages.
