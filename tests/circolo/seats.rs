//! Where parties sit, and what is asked before a seat changes hands.
