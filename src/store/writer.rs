//! The one writer. It commits whatever is queued in a single transaction, so many guesses share one disk sync,
//! and it answers nobody until that commit is done.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use sqlx::{Connection, SqliteConnection};
use tokio::sync::{mpsc, oneshot};

use super::cache::Cache;
use super::plays::Save;
use super::sessions::Enrolment;
use super::{plays, sessions};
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
type AfterCommit = Box<dyn FnOnce(&Cache)>;

/// The two frequent writes come as data, so that a batch of them is one statement. The rest come as closures.
pub enum Write {
    Enrol(Enrolment, Reply<PlayerId>),
    Save(Save, Reply<()>),
    Job(Job),
    Stop,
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

/// The open transaction.
pub struct Tx {
    pub db: SqliteConnection,
    pub cache: Arc<Cache>,
    after_commit: Vec<AfterCommit>,
    data_version: i64,
}

impl Writer {
    pub fn start(db: SqliteConnection, cache: Arc<Cache>) -> std::io::Result<Self> {
        let (queue, writes) = mpsc::channel(QUEUE);
        let status = Arc::new(Status::default());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
        let shared = status.clone();
        std::thread::Builder::new().name("writer".into()).spawn(move || {
            runtime.block_on(Tx { db, cache, after_commit: Vec::new(), data_version: 0 }.serve(writes, &shared));
        })?;
        Ok(Self { queue, status })
    }

    /// Queues a write and waits for its commit.
    pub async fn send<T>(&self, write: impl FnOnce(Reply<T>) -> Write) -> Result<T> {
        let (reply, outcome) = oneshot::channel();
        self.queue.try_send(write(reply)).map_err(|_| Error::Overloaded)?;
        outcome.await.unwrap_or_else(|_| Err(self.failure().unwrap_or(Error::Overloaded)))
    }

    /// Runs `job` in the next transaction. If it fails, only its own changes are undone.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl AsyncFnOnce(&mut Tx) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.send(|reply| {
            Write::Job(Box::new(|tx| {
                Box::pin(async move {
                    match tx.attempt(job).await {
                        Ok(outcome) => tx.reply(reply, outcome),
                        Err(fatal) => {
                            // Held until the failure is on record.
                            tx.after_commit(|_| drop(reply));
                            return Err(fatal);
                        }
                    }
                    Ok(())
                })
            }))
        })
        .await
    }

    pub fn failure(&self) -> Option<Error> {
        self.status.failure.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn mark_recovered(&self) {
        *self.status.failure.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }

    pub fn stats(&self) -> WriterStats {
        let Status { commits, writes, .. } = &*self.status;
        WriterStats {
            commits: commits.load(Relaxed),
            writes: writes.load(Relaxed),
            queued: QUEUE - self.queue.capacity(),
        }
    }

    pub async fn stop(&self) {
        if self.queue.send(Write::Stop).await.is_ok() {
            self.queue.closed().await;
        }
    }
}

impl Tx {
    /// Defers a change to the cache until what it describes is true.
    pub fn after_commit(&mut self, action: impl FnOnce(&Cache) + 'static) {
        self.after_commit.push(Box::new(action));
    }

    async fn serve(mut self, mut writes: mpsc::Receiver<Write>, status: &Status) {
        let mut stopping = false;
        while !stopping {
            let mut batch = Vec::new();
            let Ok(count) = tokio::time::timeout(POLL, writes.recv_many(&mut batch, BATCH)).await else {
                // If this fails, so will the next write, which reports it.
                _ = self.notice_others("PRAGMA data_version").await;
                continue;
            };
            stopping = count == 0 || batch.iter().any(|write| matches!(write, Write::Stop));
            let mut batch = Batch::from(batch);
            match self.commit(&mut batch).await {
                Ok(()) => {
                    status.commits.fetch_add(1, Relaxed);
                    status.writes.fetch_add(count as u64, Relaxed);
                    self.after_commit.drain(..).for_each(|action| action(&self.cache));
                }
                Err(error) => {
                    tracing::error!(%error, writes = count, "commit failed; nothing was acknowledged");
                    *status.failure.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
                    // SQLite may have rolled back already.
                    _ = sqlx::query("ROLLBACK").execute(&mut self.db).await;
                    self.cache.clear();
                    // Dropping a reply tells its sender to read `failure`.
                    self.after_commit.clear();
                }
            }
        }
        _ = self.db.close().await;
    }

    /// Runs `statement`, which ends by reading the data version, and drops the cache if another process has committed.
    async fn notice_others(&mut self, statement: &'static str) -> Result<()> {
        let version = sqlx::query_scalar(statement).fetch_one(&mut self.db).await?;
        if std::mem::replace(&mut self.data_version, version) != version {
            self.cache.clear();
        }
        Ok(())
    }

    async fn commit(&mut self, batch: &mut Batch) -> Result<()> {
        if batch.enrolments.is_empty() && batch.saves.is_empty() && batch.jobs.is_empty() {
            return Ok(());
        }
        self.notice_others("BEGIN IMMEDIATE; PRAGMA data_version").await?;
        self.together(&mut batch.enrolments, sessions::enrol).await?;
        self.together(&mut batch.saves, plays::save).await?;
        while let Some(job) = batch.jobs.pop_front() {
            job(self).await?;
        }
        sqlx::query("COMMIT").execute(&mut self.db).await?;
        Ok(())
    }

    /// Applies all the writes at once. If that fails, it halves them until the one at fault stands alone.
    async fn together<In, Out: 'static>(
        &mut self,
        writes: &mut Vec<(In, Reply<Out>)>,
        apply: impl AsyncFn(&mut Tx, &[&In]) -> Result<Vec<Out>>,
    ) -> Result<()> {
        let mut size = writes.len();
        while !writes.is_empty() {
            let inputs: Vec<&In> = writes.iter().take(size).map(|(input, _)| input).collect();
            let outcomes = match self.attempt(async |tx| apply(tx, &inputs).await).await? {
                Ok(outputs) => outputs.into_iter().map(Ok).collect(),
                Err(error) if size == 1 => vec![Err(error)],
                Err(_) => {
                    size /= 2;
                    continue;
                }
            };
            for ((_, reply), outcome) in writes.drain(..size).zip(outcomes) {
                self.reply(reply, outcome);
            }
            size = writes.len().min(size * 2);
        }
        Ok(())
    }

    /// The inner error is the job's own; the outer one dooms the whole transaction.
    async fn attempt<T>(&mut self, job: impl AsyncFnOnce(&mut Tx) -> Result<T>) -> Result<Result<T>> {
        let actions = self.after_commit.len();
        // No RELEASE is needed: COMMIT ends every savepoint, and ROLLBACK TO finds the newest.
        sqlx::query("SAVEPOINT attempt").execute(&mut self.db).await?;
        match job(self).await {
            Err(fatal @ Error::Unavailable(_)) => Err(fatal),
            Err(error) => {
                sqlx::query("ROLLBACK TO attempt").execute(&mut self.db).await?;
                self.after_commit.truncate(actions);
                Ok(Err(error))
            }
            done => Ok(done),
        }
    }

    fn reply<T: 'static>(&mut self, reply: Reply<T>, outcome: Result<T>) {
        self.after_commit(move |_| drop(reply.send(outcome)));
    }
}

#[derive(Default)]
struct Batch {
    enrolments: Vec<(Enrolment, Reply<PlayerId>)>,
    saves: Vec<(Save, Reply<()>)>,
    jobs: VecDeque<Job>,
}

impl From<Vec<Write>> for Batch {
    fn from(writes: Vec<Write>) -> Self {
        let mut batch = Self::default();
        for write in writes {
            match write {
                Write::Enrol(enrolment, reply) => batch.enrolments.push((enrolment, reply)),
                Write::Save(save, reply) => batch.saves.push((save, reply)),
                Write::Job(job) => batch.jobs.push_back(job),
                Write::Stop => {}
            }
        }
        batch
    }
}
