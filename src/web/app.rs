//! What every request shares: the threads that do its work, and the server's own memory.

use tokio::sync::Semaphore;

use super::Options;
use super::backup_trouble::Watch;
use super::credentials::Credentials;
use super::live::Follower;
use super::pool::{Pool, half_the_cores};
use super::room::{Queue, Size};
use super::shares::Shares;
use super::throttle::Throttle;
use super::writer::Writer;
use crate::club::login::Token;
use crate::error::{Error, Result};
use crate::service::Club;

const READERS: usize = 4;
const STREAMERS: usize = 3;
const READS: Size = Size { queue: Queue::Requests, for_all: 1024, for_one: 256 };
const CHANGES: Size = Size { queue: Queue::Changes, for_all: 1024, for_one: 512 };
/// A whole club may log in at once from behind one router.
const HASHES: Size = Size { queue: Queue::Logins, for_all: 512, for_one: 256 };
const HINTS: Size = Size { queue: Queue::Hints, for_all: 16, for_one: 2 };
const TOURNAMENTS: Size = Size { queue: Queue::Tournaments, for_all: 16, for_one: 2 };
const COPIES: Size = Size { queue: Queue::Backups, for_all: 16, for_one: 1 };
const STREAMS: Size = Size { queue: Queue::Lists, for_all: 64, for_one: 2 };
const UPLOADS_AT_ONCE: usize = 2;

pub struct App {
    pub options: Options,
    /// Each thread holds one hash's memory at a time, so these bound it.
    pub hashers: Pool<()>,
    pub solvers: Pool<()>,
    pub simulators: Pool<()>,
    pub copier: Pool<Club>,
    pub readers: Pool<Club>,
    /// Apart from the readers, since each is held for as long as its list takes to send.
    pub streamers: Pool<Club>,
    pub live: Follower,
    pub throttle: Throttle,
    pub daily_backup: Watch,
    pub credentials: Credentials,
    pub shares: Shares,
    /// Each holds a body of megabytes.
    pub uploads: Semaphore,
    /// `None` in a club that had an admin when the server started.
    pub setup_token: Option<Token>,
    writer: Writer,
}

impl App {
    pub fn start(options: Options, needs_admin: bool) -> Result<Self> {
        give_large_blocks_back();
        let open = || Club::open(&options.database, options.clock);
        let club = open()?;
        Ok(Self {
            credentials: Credentials::of_club(&club.id()?, club.path()),
            shares: Shares::default(),
            uploads: Semaphore::new(UPLOADS_AT_ONCE),
            hashers: Pool::start(HASHES, half_the_cores(), || Ok(()))?,
            solvers: Pool::start(HINTS, 1, || Ok(()))?,
            simulators: Pool::start(TOURNAMENTS, 1, || Ok(()))?,
            copier: Pool::start(COPIES, 1, open)?,
            daily_backup: Watch::default(),
            throttle: Throttle::default(),
            setup_token: needs_admin.then(|| Token::from_entropy(rand::random())),
            readers: Pool::start(READS, READERS, open)?,
            streamers: Pool::start(STREAMS, STREAMERS, open)?,
            live: Follower::start(open()?, options.clock)?,
            writer: Writer::start(CHANGES, club)?,
            options,
        })
    }

    /// `who` is whoever shares one turn in the queue.
    pub async fn read<T: Send + 'static>(
        &self,
        who: &str,
        work: impl FnOnce(&Club) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.readers.reserve(who)?.run(work).await.map_err(Error::without_paths)
    }

    /// Gives the outcome only once it is on the disk. `work` runs again if its first try is undone.
    pub async fn write<T: Send + 'static>(
        &self,
        who: &str,
        work: impl Fn(&Club) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.writer.run(who, work).await.map_err(Error::without_paths)
    }

    /// See `Club::scrub`.
    pub async fn scrub(&self, who: &str) -> Result<bool> {
        self.writer.scrub(who).await.map_err(Error::without_paths)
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
