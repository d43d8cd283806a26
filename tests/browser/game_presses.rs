//! A second press plays nothing twice.
