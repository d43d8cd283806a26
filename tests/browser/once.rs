//! An action applies once, to what the person saw.
