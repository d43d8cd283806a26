//! A move, hint or undo applies only to the board that was seen.
