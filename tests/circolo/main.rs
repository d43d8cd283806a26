//! The integration tests: one file a topic, all through the real program.

mod harness;
mod main_job;
