//! A certificate authority on the loopback, with a name server of its own, and a club that uses it.

use std::fs::{self, File};
use std::net::{TcpListener, TcpStream, UdpSocket};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU16, Ordering};

use serde_json::{Value, json};

use crate::certificates::make_certificates;
use crate::harness::{Run, User, piped};
use crate::server::{Server, wait_until};

pub struct Site {
    pub organiser: User,
    /// Where the authority looks for the club.
    pub port: u16,
    pub plain_port: u16,
    pub directory: String,
    pebble: Running,
    _names: Running,
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Below those that the system hands out, so that no connection takes it before it is used.
pub fn free_port() -> u16 {
    static TAKEN: AtomicU16 = AtomicU16::new(0);
    loop {
        let first = 10_000 + (std::process::id() % 40) as u16 * 500;
        let address = ("127.0.0.1", first + TAKEN.fetch_add(1, Ordering::Relaxed));
        if TcpListener::bind(address).is_ok() && UdpSocket::bind(address).is_ok() {
            return address.1;
        }
    }
}

fn start(user: &User, mut command: Command, log: &str, ports: &[u16]) -> Running {
    let log = File::create(user.path(log)).unwrap();
    command.stdin(Stdio::null()).stdout(log.try_clone().unwrap()).stderr(log);
    let running = Running(command.spawn().expect("pebble is not installed"));
    wait_until(|| ports.iter().all(|port| TcpStream::connect(("127.0.0.1", *port)).is_ok()));
    running
}

impl Site {
    pub fn of(organiser: &User) -> Site {
        Self::with(organiser, "127.0.0.1", json!({}))
    }

    /// Every name leads to `address`, or nowhere if that is empty. `settings` are pebble's, and
    /// `dawdles`.
    pub fn with(organiser: &User, address: &str, mut settings: Value) -> Site {
        make_certificates(organiser);
        let dawdles = settings.as_object_mut().unwrap().remove("dawdles").is_some();
        let [port, plain_port, acme, management, dns, dns_management] =
            [(); 6].map(|()| free_port());
        let local = |port| format!("127.0.0.1:{port}");
        let mut names = organiser.program("pebble-challtestsrv");
        names.args([
            "-http01=",
            "-https01=",
            "-tlsalpn01=",
            "-defaultIPv6=",
            "-defaultIPv4",
            address,
        ]);
        names.args(["-dns01", &local(dns), "-management", &local(dns_management)]);
        let _names = start(organiser, names, "names.log", &[dns, dns_management]);

        let usual = json!({
            "listenAddress": local(acme), "managementListenAddress": local(management),
            "certificate": "club.pem", "privateKey": "club.key",
            "httpPort": plain_port, "tlsPort": port,
        });
        settings.as_object_mut().unwrap().extend(usual.as_object().unwrap().clone());
        organiser.write("pebble.json", json!({ "pebble": settings }).to_string());
        let mut pebble = organiser.program("pebble");
        pebble.args(["-config", "pebble.json", "-dnsserver", &local(dns)]);
        // Left to itself it dawdles over each visit, and turns one nonce in twenty down.
        pebble.envs((!dawdles).then_some(("PEBBLE_VA_NOSLEEP", "1")));
        let pebble = start(organiser, pebble, "pebble.log", &[acme, management]);

        let mut curl = organiser.program("curl");
        curl.args("-fsS --noproxy * --cacert authority.pem -o root.pem".split(' '));
        Run::of(piped(curl.arg(format!("https://localhost:{management}/roots/0")))).ok();
        let directory = format!("https://localhost:{acme}/dir");
        Site { organiser: organiser.clone(), port, plain_port, directory, pebble, _names }
    }

    /// The command that serves the club as `domain`.
    pub fn line(&self, domain: &str) -> String {
        let Self { port, plain_port, directory, .. } = self;
        format!(
            "serve --domain '{domain}' --listen 127.0.0.1:{port} --redirect-from 127.0.0.1:{plain_port} \
             --no-daily-backup --acme-directory {directory} --acme-root authority.pem"
        )
    }

    pub fn serve(&self) -> Server {
        let line = format!("{} --format json", self.line("localhost"));
        Server::spawn(&self.organiser, self.organiser.command(&line))
    }

    /// It trusts only what the authority issues. `~` stands for the club's address.
    pub fn curl(&self, arguments: &str) -> Command {
        let mut curl = self.organiser.program("curl");
        curl.args("-sS --noproxy * --max-time 60 --cacert root.pem".split(' '));
        let arguments = arguments.replace('~', &format!("https://localhost:{}", self.port));
        curl.args(shlex::split(&arguments).unwrap());
        curl
    }

    #[track_caller]
    pub fn fetch(&self, arguments: &str) -> String {
        Run::of(piped(&mut self.curl(arguments))).ok()
    }

    pub fn count_issued(&self) -> usize {
        let log = fs::read_to_string(self.organiser.path("pebble.log")).unwrap();
        log.matches("Issued certificate").count()
    }

    pub fn stop_the_authority(&mut self) {
        self.pebble.0.kill().unwrap();
        self.pebble.0.wait().unwrap();
    }

    /// The one file of the club's folder of certificates with this ending.
    pub fn kept(&self, ending: &str) -> std::path::PathBuf {
        let files = fs::read_dir(self.organiser.path("certificates")).unwrap();
        let mut files = files.map(|file| file.unwrap().path());
        files.find(|file| file.extension().is_some_and(|it| it == ending)).unwrap()
    }
}
