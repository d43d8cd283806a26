//! A disk that promises no more than POSIX does. A file's bytes are safe once the file is synced,
//! and its name once its folder is. Of the rest, a power cut leaves any part.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use circolo::internals::Draws;

use crate::folder::Files;

const SECTOR: usize = 512;

/// Paths are within the folder.
#[derive(Clone)]
pub enum Call {
    /// Unless it is there.
    Create(PathBuf),
    MakeFolder(PathBuf),
    /// With no offset, at the end.
    Write(PathBuf, Option<usize>, Vec<u8>),
    Truncate(PathBuf, usize),
    /// It covers only so many calls: those that had ended when it began.
    Sync(PathBuf, usize),
    Rename(PathBuf, PathBuf),
    Unlink(PathBuf),
    /// To stdout or a socket. It counts from its start, and every other call from its end.
    Say(String),
}

#[derive(Clone, Copy, PartialEq)]
enum Node {
    File(usize),
    Folder,
}

/// A change to a file or a folder, which a name may no longer lead to.
#[derive(Clone, Copy)]
enum Change<'a> {
    Write {
        file: usize,
        at: usize,
        bytes: &'a [u8],
    },
    Resize {
        file: usize,
        length: usize,
    },
    /// A rename has both names, and is whole or absent.
    Name {
        node: Node,
        old: Option<&'a Path>,
        new: Option<&'a Path>,
    },
}

#[derive(Clone, Default)]
struct State<'a> {
    names: BTreeMap<&'a Path, Node>,
    files: BTreeMap<usize, Vec<u8>>,
}

pub struct Disk<'a> {
    /// What the program sees.
    cached: State<'a>,
    synced: State<'a>,
    /// Each with the number of its call.
    unsynced: Vec<(usize, Change<'a>)>,
    calls: usize,
}

impl<'a> Disk<'a> {
    pub fn holding(files: &'a Files) -> Self {
        let mut state = State::default();
        for (file, (path, bytes)) in files.iter().enumerate() {
            state.names.extend(folders_above(path).map(|folder| (folder, Node::Folder)));
            state.names.insert(path, Node::File(file));
            state.files.insert(file, bytes.clone());
        }
        Self { cached: state.clone(), synced: state, unsynced: Vec::new(), calls: 0 }
    }

    pub fn apply(&mut self, call: &'a Call) {
        let State { names, files } = &mut self.cached;
        let file = |path: &Path| match names[path] {
            Node::File(file) => file,
            Node::Folder => panic!("{path:?} is a folder"),
        };
        let change = match call {
            Call::Say(_) => None,
            Call::Create(path) if names.contains_key(path.as_path()) => None,
            Call::Create(path) => {
                let file = files.len();
                files.insert(file, Vec::new());
                Some(Change::Name { node: Node::File(file), old: None, new: Some(path) })
            }
            Call::MakeFolder(path) => {
                Some(Change::Name { node: Node::Folder, old: None, new: Some(path) })
            }
            Call::Rename(old, new) => {
                Some(Change::Name { node: names[old.as_path()], old: Some(old), new: Some(new) })
            }
            Call::Unlink(path) => {
                Some(Change::Name { node: names[path.as_path()], old: Some(path), new: None })
            }
            Call::Write(path, at, bytes) => {
                let file = file(path);
                Some(Change::Write { file, at: at.unwrap_or(files[&file].len()), bytes })
            }
            Call::Truncate(path, length) => {
                Some(Change::Resize { file: file(path), length: *length })
            }
            Call::Sync(path, covered) => {
                self.sync(path, *covered);
                None
            }
        };
        if let Some(change) = change {
            self.cached.apply(change);
            self.unsynced.push((self.calls, change));
        }
        self.calls += 1;
    }

    fn sync(&mut self, path: &Path, covered: usize) {
        let node = self.cached.names.get(path).copied();
        let is_covered = |(call, change): &mut (usize, Change)| {
            *call < covered
                && match *change {
                    Change::Write { file, .. } | Change::Resize { file, .. } => {
                        node == Some(Node::File(file))
                    }
                    Change::Name { old, new, .. } => new.or(old).unwrap().parent() == Some(path),
                }
        };
        self.unsynced.extract_if(.., is_covered).for_each(|(_, change)| self.synced.apply(change));
    }

    pub fn with_nothing_lost(&self) -> Files {
        self.cached.clone().into_files()
    }

    pub fn with_only_what_was_synced(&self) -> Files {
        self.synced.clone().into_files()
    }

    /// Each change is kept, lost or torn whatever became of the others, so the disk may have taken
    /// them in any order.
    pub fn with_some_of_the_rest(&self, draws: &mut Draws) -> Files {
        // With even odds, no commit of many pages would ever be nearly whole.
        let lost_in_100 = [2, 10, 50, 90][draws.below(4)];
        let mut state = self.synced.clone();
        for &(_, change) in &self.unsynced {
            let is_name = matches!(change, Change::Name { .. });
            if draws.below(100) >= if is_name { 50 } else { lost_in_100 } {
                state.apply(change);
            } else if let (Change::Write { file, mut at, mut bytes }, 0) = (change, draws.below(2))
            {
                while !bytes.is_empty() {
                    let (sector, rest) = bytes.split_at(bytes.len().min(SECTOR - at % SECTOR));
                    if draws.below(2) == 0 {
                        state.apply(Change::Write { file, at, bytes: sector });
                    }
                    (at, bytes) = (at + sector.len(), rest);
                }
            }
        }
        state.into_files()
    }
}

impl<'a> State<'a> {
    fn apply(&mut self, change: Change<'a>) {
        match change {
            Change::Write { file, at, bytes } => {
                let (file, end) = (self.files.entry(file).or_default(), at + bytes.len());
                file.resize(file.len().max(end), 0);
                file[at..end].copy_from_slice(bytes);
            }
            Change::Resize { file, length } => {
                self.files.entry(file).or_default().resize(length, 0)
            }
            Change::Name { node, old, new } => {
                self.names.retain(|name, named| (Some(*name), *named) != (old, node));
                self.names.extend(new.map(|new| (new, node)));
            }
        }
    }

    /// A file is lost with its folder's name.
    fn into_files(self) -> Files {
        let file = |(path, node): (&&Path, &Node)| match node {
            Node::File(file) if folders_above(path).all(|it| self.names.contains_key(it)) => {
                Some((path.to_path_buf(), self.files.get(file).cloned().unwrap_or_default()))
            }
            _ => None,
        };
        self.names.iter().filter_map(file).collect()
    }
}

fn folders_above(path: &Path) -> impl Iterator<Item = &Path> {
    path.ancestors().skip(1).filter(|folder| !folder.as_os_str().is_empty())
}
