//! The one writer. It commits whatever is queued in a single transaction, so many guesses share one disk sync,
//! and it answers nobody until that commit is done.

use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use sqlx::{Connection, SqliteConnection};
use tokio::sync::{mpsc, oneshot};

use super::cache::Cache;
use super::{TurnToSave, Tx, checkpoints};
use crate::domain::player::PlayerId;
use crate::error::{Error, Result};

/// Writes that may wait. More are refused at once.
const QUEUE: usize = 4_096;
const BATCH: usize = 512;
/// How often an idle writer looks for other processes' commits.
const POLL: Duration = Duration::from_millis(25);
/// After this long, a running server has seen a command's change.
pub const NOTICE_DELAY: Duration = POLL.saturating_mul(3);

type Reply<T> = oneshot::Sender<Result<T>>;
type Job = Box<dyn for<'tx> FnOnce(&'tx mut Tx) -> LocalBoxFuture<'tx, Result<()>> + Send>;

/// Turns come as data, so that any number of them is a few statements. Other writes come as closures.
enum Write {
    Turn(WaitingTurn),
    Job(Job),
    Stop,
}

struct WaitingTurn {
    turn: TurnToSave,
    reply: Reply<PlayerId>,
}

#[derive(Clone, Copy, Debug)]
pub struct WriterStats {
    pub commits: u64,
    pub writes: u64,
    pub queued: usize,
}

#[derive(Default)]
struct Status {
    commits: AtomicU64,
    writes: AtomicU64,
    /// Why a batch last failed, until a health check finds the database writable again.
    failure: Mutex<Option<Error>>,
}

pub struct Writer {
    queue: mpsc::Sender<Write>,
    status: Arc<Status>,
}

impl Writer {
    pub fn start(db: SqliteConnection, mut folder: SqliteConnection, cache: Arc<Cache>) -> std::io::Result<Self> {
        let (queue, mut writes) = mpsc::channel(QUEUE);
        let status = Arc::new(Status::default());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
        let shared = status.clone();
        let work = async move || {
            let mut tx = Tx::new(db, cache);
            let nearly_folded = Cell::new(false);
            tokio::select! {
                () = serve(&mut tx, &mut writes, &shared, &nearly_folded) => {}
                () = checkpoints::keep_folding(&mut folder, &nearly_folded) => {}
            }
            _ = folder.close().await;
            tx.close().await;
        };
        std::thread::Builder::new().name("writer".into()).spawn(move || runtime.block_on(work()))?;
        Ok(Self { queue, status })
    }

    /// Returns the player whose turn it was.
    pub async fn save(&self, turn: TurnToSave) -> Result<PlayerId> {
        self.enqueue(|reply| Write::Turn(WaitingTurn { turn, reply })).await
    }

    /// Runs `job` in the next transaction. If it fails, only its own changes are undone.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl AsyncFnOnce(&mut Tx) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.enqueue(|reply| {
            Write::Job(Box::new(|tx| {
                Box::pin(async move {
                    let outcome = tx.attempt(job).await;
                    let doom = outcome.as_ref().map(drop).map_err(Error::clone);
                    tx.after_commit(|_| drop(reply.send(outcome.flatten())));
                    doom
                })
            }))
        })
        .await
    }

    async fn enqueue<T>(&self, write: impl FnOnce(Reply<T>) -> Write) -> Result<T> {
        let (reply, outcome) = oneshot::channel();
        self.queue.try_send(write(reply)).map_err(|_| Error::Overloaded)?;
        // A batch that fails drops its replies, once the failure is on record.
        outcome.await.unwrap_or_else(|_| Err(self.failure().unwrap_or(Error::Overloaded)))
    }

    pub fn failure(&self) -> Option<Error> {
        self.status.failure.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn mark_recovered(&self) {
        *self.status.failure.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }

    pub fn stats(&self) -> WriterStats {
        WriterStats {
            commits: self.status.commits.load(Relaxed),
            writes: self.status.writes.load(Relaxed),
            queued: QUEUE - self.queue.capacity(),
        }
    }

    pub async fn stop(&self) {
        if self.queue.send(Write::Stop).await.is_ok() {
            self.queue.closed().await;
        }
    }
}

async fn serve(tx: &mut Tx, writes: &mut mpsc::Receiver<Write>, status: &Status, nearly_folded: &Cell<bool>) {
    let mut stopping = false;
    while !stopping {
        let mut received = Vec::new();
        let Ok(count) = tokio::time::timeout(POLL, writes.recv_many(&mut received, BATCH)).await else {
            // If this fails, so will the next write, which reports it.
            _ = tx.idle().await;
            continue;
        };
        let mut batch = Batch::default();
        stopping = count == 0;
        for write in received {
            match write {
                Write::Turn(turn) => batch.turns.push(turn),
                Write::Job(job) => batch.jobs.push_back(job),
                Write::Stop => stopping = true,
            }
        }
        if let Err(error) = batch.commit(tx, status).await {
            tracing::error!(error = error.with_causes(), writes = count, "commit failed; nothing was acknowledged");
            *status.failure.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
            tx.abandon().await;
        }
        if nearly_folded.take() {
            _ = checkpoints::fold(&mut tx.db).await;
        }
    }
}

#[derive(Default)]
struct Batch {
    turns: Vec<WaitingTurn>,
    jobs: VecDeque<Job>,
}

impl Batch {
    async fn commit(&mut self, tx: &mut Tx, status: &Status) -> Result<()> {
        let writes = self.turns.len() + self.jobs.len();
        if writes == 0 {
            return Ok(());
        }
        tx.begin().await?;
        self.save_turns(tx).await?;
        while let Some(job) = self.jobs.pop_front() {
            job(tx).await?;
        }
        tx.commit().await?;
        status.commits.fetch_add(1, Relaxed);
        status.writes.fetch_add(writes as u64, Relaxed);
        Ok(())
    }

    /// Tries them all at once. If that fails, it halves them until the one at fault stands alone.
    async fn save_turns(&mut self, tx: &mut Tx) -> Result<()> {
        let mut size = self.turns.len();
        while !self.turns.is_empty() {
            let turns: Vec<&TurnToSave> = self.turns.iter().take(size).map(|waiting| &waiting.turn).collect();
            let outcomes = match tx.attempt(async |tx| tx.save_turns(&turns).await).await? {
                Ok(players) => players.into_iter().map(Ok).collect(),
                Err(error) if size == 1 => vec![Err(error)],
                Err(_) => {
                    size /= 2;
                    continue;
                }
            };
            let replies: Vec<_> = self.turns.drain(..size).map(|waiting| waiting.reply).zip(outcomes).collect();
            tx.after_commit(|_| replies.into_iter().for_each(|(reply, outcome)| drop(reply.send(outcome))));
            size = self.turns.len().min(size * 2);
        }
        Ok(())
    }
}
