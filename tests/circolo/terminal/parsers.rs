//! A quick, seeded round of the fuzzer's checks.

#[path = "../../../fuzz/parsers.rs"]
mod fuzzed;

use circolo::internals::{Seed, roster};

use crate::harness::fixture;

#[test]
fn every_parser_survives_damaged_samples() {
    let awkward =
        ["", "0", "-1", "99999999999999999999", "\n", "\"", "$", " ", "é", "\u{1b}", "\u{feff}"];
    for parser in fuzzed::PARSERS {
        let mut draws = Seed::new(parser.name).unwrap().draws("damage", 0);
        for sample in parser.samples {
            assert!(parser.try_input(sample.as_bytes()), "{sample}");
            for _ in 0..1500 {
                let mut bytes = sample.as_bytes().to_vec();
                for _ in 0..=draws.below(3) {
                    let start = draws.below(bytes.len() + 1);
                    let end = bytes.len().min(start + draws.below(4));
                    let copied = &sample.as_bytes()[draws.below(sample.len())..];
                    let patch = [
                        awkward[draws.below(awkward.len())].as_bytes(),
                        &copied[..copied.len().min(6)],
                    ];
                    bytes.splice(start..end, patch[draws.below(2)].iter().copied());
                }
                parser.try_input(&bytes);
            }
        }
    }
}

/// The other workbooks are zipped, so their checksums stop such damage before it is read.
#[test]
fn a_damaged_xls_workbook_is_read_or_refused() {
    let whole = std::fs::read(fixture("rosters/members.xls")).unwrap();
    let mut draws = Seed::new("workbooks").unwrap().draws("damage", 0);
    let is_read = |_: &u32| {
        let mut bytes = whole.clone();
        for _ in 0..=draws.below(8) {
            bytes[draws.below(whole.len())] = [0, 1, 255, draws.below(256) as u8][draws.below(4)];
        }
        roster::Table::read(&bytes, &roster::RosterOptions::default()).is_ok()
    };
    let read = (0..3000).filter(is_read).count();
    assert!((300..2700).contains(&read), "{read} of 3,000 were read");
}
