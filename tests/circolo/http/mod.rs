//! The server and its API.

mod accounts;
mod boards;
mod boundary;
mod compression;
mod pages;
mod privacy;
mod repeats;
mod rights;
mod routes;
mod running;
mod shares;
