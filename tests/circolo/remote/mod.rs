//! The terminal with `--club`. The other subjects' tests run that way too: see `docs/testing.md`.

mod bad_networks;
mod logins;
mod relay;
mod same_outcome;
mod wrong_servers;
