//! As little HTTP as will do, to leave the processor to the server.

use std::io::ErrorKind;

use anyhow::{Result, ensure};
use tokio::net::TcpStream;

const LONGEST_HEAD: usize = 1024;

pub struct Client {
    stream: TcpStream,
    pub token: String,
    pub received: Vec<u8>,
}

impl Client {
    pub async fn connect(address: &str, token: &str) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self { stream, token: token.to_owned(), received: Vec::new() })
    }

    pub async fn send(&mut self, route: &str, body: &str) -> Result<()> {
        let request = format!(
            "{route} HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {}\r\n\
             content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
            self.token,
            body.len()
        );
        self.stream.writable().await?;
        ensure!(self.stream.try_write(request.as_bytes())? == request.len(), "a request was cut");
        self.received.clear();
        Ok(())
    }

    /// Adds what comes next to `received`.
    pub async fn receive(&mut self) -> Result<()> {
        loop {
            self.stream.readable().await?;
            self.received.reserve(4096);
            match self.stream.try_read_buf(&mut self.received) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                count => {
                    ensure!(count? > 0, "the server hung up");
                    return Ok(());
                }
            }
        }
    }

    /// Fails unless the status is 200.
    pub async fn ask(&mut self, route: &str, body: &str) -> Result<&[u8]> {
        self.send(route, body).await?;
        let start = loop {
            self.receive().await?;
            if let Some(start) = start_of_whole_body(&self.received) {
                break start;
            }
        };
        ensure!(
            self.received.starts_with(b"HTTP/1.1 200"),
            "{route}: {}",
            String::from_utf8_lossy(&self.received)
        );
        Ok(&self.received[start..])
    }
}

fn start_of_whole_body(reply: &[u8]) -> Option<usize> {
    let (head, _) = reply[..reply.len().min(LONGEST_HEAD)]
        .utf8_chunks()
        .next()?
        .valid()
        .split_once("\r\n\r\n")?;
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: "))?;
    let start = head.len() + 4;
    (reply.len() == start + length.parse::<usize>().ok()?).then_some(start)
}
