//! A libFuzzer program for the parser that `PARSER` names. `fuzz/run` builds and runs it.

#![no_main]

mod parsers;

use std::sync::OnceLock;

use parsers::{PARSERS, Parser};

static PARSER: OnceLock<&Parser> = OnceLock::new();

/// Also puts the parser's samples in the folder that `CORPUS` names.
fn choose_parser() {
    let name = std::env::var("PARSER").unwrap();
    let parser = PARSERS.iter().find(|parser| parser.name == name).expect("no such parser");
    let corpus = std::path::PathBuf::from(std::env::var_os("CORPUS").unwrap());
    for (number, sample) in parser.samples.iter().enumerate() {
        std::fs::write(corpus.join(format!("sample-{number}")), sample).unwrap();
    }
    PARSER.get_or_init(|| parser);
}

libfuzzer_sys::fuzz_target!(init: choose_parser(), |bytes: &[u8]| {
    PARSER.get().unwrap().try_input(bytes);
});
