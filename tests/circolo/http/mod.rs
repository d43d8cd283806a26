//! The server and its API.

mod accounts;
mod boundary;
mod repeats;
mod routes;
mod running;
mod shares;
