//! A stand-in for the network, on the loopback, which sees each request and may spoil its reply.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::server::Server;

pub struct Relay {
    pub url: String,
    requests: Arc<Mutex<Vec<String>>>,
}

impl Relay {
    /// `answer` gets each request whole, and gives the bytes to send before hanging up.
    pub fn answering(mut answer: impl FnMut(&str) -> Vec<u8> + Send + 'static) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let requests = Arc::<Mutex<Vec<String>>>::default();
        let seen = Arc::clone(&requests);
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let request = read_request(&stream);
                seen.lock().unwrap().push(request.clone());
                let _ = stream.write_all(&answer(&request));
            }
        });
        Relay { url, requests }
    }

    /// Passes each request on. `spoil` gets it with the server's reply.
    pub fn to(
        server: &Server,
        mut spoil: impl FnMut(&str, Vec<u8>) -> Vec<u8> + Send + 'static,
    ) -> Relay {
        let address = server.url.trim_start_matches("http://").to_owned();
        Relay::answering(move |request| {
            let (mut stream, mut reply) = (TcpStream::connect(&address).unwrap(), Vec::new());
            let last = request.replacen("\r\n", "\r\nconnection: close\r\n", 1);
            stream.write_all(last.as_bytes()).unwrap();
            stream.read_to_end(&mut reply).unwrap();
            spoil(request, reply)
        })
    }

    /// Those so far that start like this, such as `POST /api/bookings`.
    pub fn requests(&self, start: &str) -> Vec<String> {
        self.requests.lock().unwrap().iter().filter(|it| it.starts_with(start)).cloned().collect()
    }
}

pub fn header<'a>(request: &'a str, name: &str) -> Option<&'a str> {
    request.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}

pub fn reply(status: &str, headers: &str, body: &str) -> Vec<u8> {
    let length = body.len();
    format!(
        "HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {length}\r\n{headers}\r\n{body}"
    )
    .into()
}

fn read_request(stream: &TcpStream) -> String {
    let (mut reader, mut request) = (BufReader::new(stream), String::new());
    while !request.ends_with("\r\n\r\n") && reader.read_line(&mut request).is_ok_and(|it| it > 0) {}
    let length = header(&request, "content-length").map_or(0, |length| length.parse().unwrap());
    reader.take(length).read_to_string(&mut request).unwrap();
    request
}
