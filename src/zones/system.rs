//! The rules that the operating system keeps up to date. What cannot be read counts as absent.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::Zone;

const USUAL_FOLDER: &str = "/usr/share/zoneinfo";
/// Every zone's rules as text, under a line that gives their edition.
const SOURCE: &str = "tzdata.zi";
/// Where macOS gives the edition.
const VERSION: &str = "+VERSION";
const LARGEST_ZONE_FILE: u64 = 64 << 10;
const LARGEST_SOURCE: u64 = 1 << 20;

pub(super) struct SystemRules {
    folder: PathBuf,
    pub edition: String,
}

impl SystemRules {
    pub fn installed() -> Option<Self> {
        let named = std::env::var_os("TZDIR").filter(|folder| !folder.is_empty());
        let folder = named.map_or_else(|| USUAL_FOLDER.into(), PathBuf::from);
        let edition = [SOURCE, VERSION].iter().find_map(|file| edition_in(&folder.join(file)))?;
        Some(Self { folder, edition })
    }

    /// `name` becomes a path, so it must be a known zone's and never what someone typed.
    pub fn zone(&self, name: &str) -> Option<Zone> {
        Zone::new(name, &self.edition, start_of(&self.folder.join(name), LARGEST_ZONE_FILE)?)
    }

    /// The name of a zone or a link, for those that are too new to be bundled.
    pub fn find(&self, typed: &str) -> Option<String> {
        let source = start_of(&self.folder.join(SOURCE), LARGEST_SOURCE)?;
        String::from_utf8_lossy(&source)
            .lines()
            .filter_map(|line| match line.split(' ').collect::<Vec<_>>()[..] {
                ["Z", name, ..] | ["L", _, name] => Some(name),
                _ => None,
            })
            .find(|name| name.eq_ignore_ascii_case(typed))
            .map(str::to_owned)
    }
}

/// `2026f` from `# version 2026f-rearguard`.
fn edition_in(file: &Path) -> Option<String> {
    let start = String::from_utf8(start_of(file, 32)?).ok()?;
    let mut words = start.trim_start_matches("# version ").split(|c: char| !c.is_alphanumeric());
    let edition = words.next()?;
    let (year, letters) = edition.split_at_checked(4)?;
    let is_edition = year.bytes().all(|byte| byte.is_ascii_digit())
        && letters.bytes().all(|byte| byte.is_ascii_lowercase());
    is_edition.then(|| edition.to_owned())
}

fn start_of(file: &Path, most_bytes: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file).ok()?.take(most_bytes).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
