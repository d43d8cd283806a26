//! Members, logins and rosters.

mod accounts;
mod rosters;
