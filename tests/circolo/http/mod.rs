//! The server and its API.

mod accounts;
mod boards;
mod boundary;
mod repeats;
mod routes;
mod running;
mod shares;
