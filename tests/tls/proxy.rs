//! The main job from a second, empty home folder, through nginx with the manual's own settings.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};

use crate::certificates::make_certificates;
use crate::harness::{PASSWORD, Run, User, admin, newcomer, piped, secret_of};
use crate::server::{Server, wait_until};
use crate::stream;

struct Proxy {
    process: Child,
    port: u16,
}

impl Proxy {
    fn before(server: &Server, organiser: &User) -> Proxy {
        make_certificates(organiser);
        let manual = include_str!("../../docs/server.md");
        let location = manual.split("```nginx").nth(1).unwrap().split("```").next().unwrap();
        let location = location.replace("http://127.0.0.1:8080", &server.url);
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"))
            .concat();
        let settings = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
             http {{ access_log off; {folders} server {{ listen 127.0.0.1:{port} ssl;
             ssl_certificate club.pem; ssl_certificate_key club.key; {location} }} }}"
        );
        organiser.write("nginx.conf", settings);
        let mut nginx = organiser.program("nginx");
        nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(organiser.path(""));
        let process = nginx.stdin(Stdio::null()).spawn().unwrap();
        wait_until(|| TcpStream::connect(("127.0.0.1", port)).is_ok());
        Proxy { process, port }
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
fn the_main_job_runs_from_another_home_behind_a_tls_proxy() {
    let ada = admin();
    ada.ok("settings join-code tivoli");
    let server = Server::start_with(&ada, "--behind-proxy");
    let (proxy, bo) = (Proxy::before(&server, &ada), newcomer());
    let run_at = |host: &str, roots: &str, line: &str, input: &str| {
        let mut command = bo.command(line);
        command
            .env_remove("CIRCOLO_DB")
            .env_remove("CIRCOLO_TOKEN_FILE")
            .env_remove("SSL_CERT_DIR");
        command.env("CIRCOLO_CLUB", format!("https://{host}:{}", proxy.port));
        match roots {
            "" => command.env_remove("SSL_CERT_FILE"),
            roots => command.env("SSL_CERT_FILE", ada.path(roots)),
        };
        Run::feeding(piped(&mut command), input.as_bytes())
    };
    for (host, roots) in [("localhost", ""), ("127.0.0.1", "authority.pem")] {
        let refusal = run_at(host, roots, "whoami --format json", "").refused("unreachable");
        assert!(refusal.contains("is not one that this machine trusts"), "{refusal}");
    }

    let run = |line: &str, input: &str| run_at("localhost", "authority.pem", line, input);
    run("signup bo --name Bo --join-code tivoli --password-stdin", PASSWORD).ok();
    run("logout", "").ok();
    run("vehicle add bus B1 --format json", "").refused("login_required");
    run("login bo --password-stdin", PASSWORD).ok();
    run("vehicle add bus B1", "").ok();
    let booked = run("reserve B1 2B", "").ok();
    assert_eq!(booked, "Booked: Bo has seat 2B on B1 (booking 1).\nThis is trip 1 (undated).\n");
    run("play mastermind", "q\n").ok();
    assert!(run("resume", &format!("{}\n", secret_of(&ada, 1))).ok().contains("Score: 10."));
    for table in ["leaderboard", "reservations", "reservations --format csv"] {
        assert_eq!(run(table, "").ok(), ada.ok(table), "{table}");
    }
    assert!(!bo.path(".local/share").exists());

    drop(server);
    assert!(run("whoami --format json", "").refused("unreachable").contains("status 502"));
}

#[test]
fn a_live_event_passes_through_the_proxy_at_once() {
    let ada = admin();
    ada.ok("vehicle add bus B1");
    let server = Server::start_with(&ada, "--behind-proxy");
    let proxy = Proxy::before(&server, &ada);
    let mut curl = ada.program("curl");
    curl.args("-sSN --noproxy * --max-time 20 --cacert authority.pem --oauth2-bearer".split(' '));
    let mut curl =
        piped(curl.arg(ada.token()).arg(format!("https://localhost:{}/api/events", proxy.port)));
    let mut events = stream::Stream::of(curl.stdout.take().unwrap());
    events.expect("hello");
    ada.ok("reserve B1 2B");
    assert_eq!(events.until("trip")["bookings"][0]["seat"], "2B");
    ada.ok("logout");
    assert_eq!(events.event(), None);
    assert!(curl.wait().unwrap().success());
}
