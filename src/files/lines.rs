use std::io::{BufReader, Bytes, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::error::{Attempt, Error, Result};

const LONGEST_LINE: usize = 4096;

/// The lines of a stream of any length, in UTF-8 or marked UTF-16, with any kind of line end.
pub struct Lines<R> {
    bytes: Bytes<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    line: Vec<u8>,
    number: u64,
    is_after_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(source);
        Self {
            bytes: BufReader::new(decoded).bytes(),
            line: Vec::new(),
            number: 0,
            is_after_return: false,
        }
    }

    /// What `read` makes of the next line, or `None` at the end. Errors name the line.
    pub fn read_next<T>(&mut self, read: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        self.number += 1;
        let outcome = self.fill().and_then(|is_line| {
            is_line.then(|| read(&String::from_utf8_lossy(&self.line))).transpose()
        });
        outcome.map_err(|error| error.at(msg!(input_line, number = self.number.to_string())))
    }

    fn fill(&mut self) -> Result<bool> {
        self.line.clear();
        for byte in &mut self.bytes {
            let byte = byte.or_say(|| msg!(input_not_read))?;
            let ends_earlier_line = self.is_after_return && byte == b'\n';
            self.is_after_return = byte == b'\r';
            match byte {
                _ if ends_earlier_line => {}
                b'\n' | b'\r' => return Ok(true),
                0 => {
                    return Err(Error::invalid(msg!(input_not_text)).hint(msg!(send_as_utf8)));
                }
                _ if self.line.len() == LONGEST_LINE => {
                    let message = msg!(input_line_too_long, most = LONGEST_LINE);
                    return Err(Error::over_limit(message).hint(msg!(check_the_input)));
                }
                _ => self.line.push(byte),
            }
        }
        Ok(!self.line.is_empty())
    }
}
