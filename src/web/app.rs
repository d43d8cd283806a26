//! What every request shares: the threads that do its work, and the server's own memory.

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Options;
use super::pool::{Pool, Room, half_the_cores};
use super::throttle::Throttle;
use super::writer::Writer;
use crate::club::login::Token;
use crate::error::{Error, Result};
use crate::service::Club;

const READERS: usize = 4;
const READS: Room = Room { for_all: 1024, for_one: 256 };
/// A whole club may log in at once from behind one router.
const HASHES: Room = Room { for_all: 512, for_one: 128 };
const HINTS: Room = Room { for_all: 16, for_one: 2 };
const TOURNAMENTS: Room = Room { for_all: 16, for_one: 2 };
const COPIES: Room = Room { for_all: 16, for_one: 1 };

pub struct App {
    pub options: Options,
    /// Each thread holds one hash's memory at a time, so these bound it.
    pub hashers: Pool<()>,
    pub solvers: Pool<()>,
    pub simulators: Pool<()>,
    pub copier: Pool<Club>,
    pub throttle: Throttle,
    setup_token: Mutex<Option<Token>>,
    readers: Pool<Club>,
    writer: Writer,
}

impl App {
    pub fn start(options: Options, needs_admin: bool) -> Result<Self> {
        give_large_blocks_back();
        let open = || Club::open(&options.database, options.clock);
        Ok(Self {
            hashers: Pool::start("logins", HASHES, half_the_cores(), || Ok(()))?,
            solvers: Pool::start("hints", HINTS, 1, || Ok(()))?,
            simulators: Pool::start("tournaments", TOURNAMENTS, 1, || Ok(()))?,
            copier: Pool::start("backups", COPIES, 1, open)?,
            throttle: Throttle::default(),
            setup_token: Mutex::new(needs_admin.then(|| Token::from_entropy(rand::random()))),
            readers: Pool::start("requests", READS, READERS, open)?,
            writer: Writer::start(open()?)?,
            options,
        })
    }

    /// `None` once it is used, and in a club that had an admin when the server started.
    pub fn setup_token(&self) -> MutexGuard<'_, Option<Token>> {
        locked(&self.setup_token)
    }

    /// `who` is whoever shares one turn in the queue.
    pub async fn read<T: Send + 'static>(
        &self,
        who: &str,
        work: impl FnOnce(&Club) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.readers
            .reserve(who)?
            .run(move |club| work(club).map_err(|error| without_path(error, club.path())))
            .await
    }

    /// Gives the outcome only once it is on the disk. `work` runs again if its first try is undone.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl Fn(&Club) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.writer.run(work).await.map_err(|error| without_path(error, &self.options.database))
    }
}

/// Left to itself, glibc keeps the memory of one password hash after another, many times over.
#[allow(unsafe_code)]
fn give_large_blocks_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: this only sets the size from which the allocator maps a block by itself.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
    }
}

/// Where the club's file lies is no visitor's business.
fn without_path(mut error: Error, path: &Path) -> Error {
    if let Ok(path) = std::path::absolute(path) {
        error.message = error.message.replace(&format!(" {}", path.display()), "");
    }
    error
}

/// No panic can leave what these locks guard half changed.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
