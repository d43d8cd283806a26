//! The files of a club's folder, held in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::{User, newcomer};

/// By their paths within the folder.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// The tests' own logs are no part of a club.
pub fn is_a_log(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "log")
}

pub fn files_of(user: &User) -> Files {
    let (root, mut files) = (user.path(""), Files::new());
    let mut folders = vec![root.clone()];
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if !is_a_log(&path) {
                files.insert(path.strip_prefix(&root).unwrap().into(), fs::read(&path).unwrap());
            }
        }
    }
    files
}

/// Ada, in a new folder that holds these files.
pub fn laid_out(files: &Files) -> User {
    let ada = newcomer();
    for (name, bytes) in files {
        let path = ada.path("").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    ada
}
