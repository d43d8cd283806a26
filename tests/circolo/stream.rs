//! Reads `GET /api/events`, as a browser would.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::Value;

use crate::server::Server;

pub struct Stream<Source> {
    source: BufReader<Source>,
    /// The last that was given.
    pub id: String,
}

/// HTTP/1.0 spares the test the chunks.
pub fn watch(server: &Server, token: &str, headers: &str) -> Stream<TcpStream> {
    let mut socket = server.connect();
    write!(socket, "GET /api/events HTTP/1.0\r\nauthorization: Bearer {token}\r\n{headers}\r\n")
        .unwrap();
    let mut stream = Stream::of(socket);
    let head = Vec::from_iter(std::iter::from_fn(|| stream.line().filter(|it| !it.is_empty())));
    assert!(
        head[0].contains(" 200 ") && head.contains(&"content-type: text/event-stream".into()),
        "{head:?}"
    );
    stream
}

impl<Source: Read> Stream<Source> {
    pub fn of(source: Source) -> Self {
        Stream { source: BufReader::new(source), id: String::new() }
    }

    fn line(&mut self) -> Option<String> {
        let mut line = String::new();
        (self.source.read_line(&mut line).unwrap() > 0).then(|| line.trim_end().to_owned())
    }

    /// Its kind and its data, or `None` at the stream's end. Pings are passed over.
    pub fn event(&mut self) -> Option<(String, Value)> {
        let (mut kind, mut data) = (String::new(), Value::Null);
        loop {
            match self.line()?.split_once(": ") {
                Some(("event", name)) => kind = name.to_owned(),
                Some(("data", json)) => data = serde_json::from_str(json).unwrap(),
                Some(("id", id)) => self.id = id.to_owned(),
                None if kind != "ping" => return Some((kind, data)),
                _ => {}
            }
        }
    }

    /// The data of the next event, which must be of this kind.
    #[track_caller]
    pub fn expect(&mut self, kind: &str) -> Value {
        let event = self.event().expect("the stream ended");
        assert_eq!(event.0, kind, "{event:?}");
        event.1
    }

    /// The data of the next event of this kind.
    #[track_caller]
    pub fn until(&mut self, kind: &str) -> Value {
        std::iter::from_fn(|| self.event()).find(|it| it.0 == kind).expect("the stream ended").1
    }
}
