//! Signing up, logging in and passwords. Hashing is slow, so it is a step between a read and a write.

mod address;
mod claimant;
mod forgotten;
mod log_in;
mod logins;
mod new_password;
mod own_logins;
mod passwords;
mod sign_up;

pub use address::{ChangeAddress, ConfirmAddress};
pub(super) use claimant::{code_failure_key, failure_key, forgotten_key};
pub use forgotten::ForgotPassword;
pub use log_in::{ChangePassword, CheckPassword, LogIn};
pub use logins::{LogOut, Login, WhoAmI};
pub use own_logins::{EndLogin, EndOtherLogins, EndedLogins, HeldLogin, ListLogins, OwnLogin};
pub use passwords::hash_new_password;
pub use sign_up::SignUp;
pub(super) use sign_up::add_member;
