use crate::harness::{Run, User, piped};

/// Makes `club.pem` and `club.key` for `localhost`, signed by `authority.pem`, in the user's folder.
pub fn make_certificates(organiser: &User) {
    let new = "req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256";
    for rest in [
        "-subj /CN=authority -keyout authority.key -out authority.pem",
        "-subj /CN=localhost -keyout club.key -out club.pem -CA authority.pem -CAkey authority.key \
             -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE",
    ] {
        let arguments = format!("{new} {rest}");
        Run::of(piped(organiser.program("openssl").args(arguments.split_whitespace()))).ok();
    }
}
