//! The results behind the tables.
