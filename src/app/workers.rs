//! Heavy work, kept off the request threads and to half of the cores, with bounded queues.
//!
//! A job queues behind its person's other jobs, then behind its address's, and only then for a worker. So however many
//! jobs one person or one address sends, everyone else waits for one of them at most.

use std::hash::{BuildHasher, Hash, RandomState};
use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::error::{Error, Result};

/// People and addresses are spread over this many queues each.
const LANES: usize = 1_024;
const WAITING_PER_PERSON: usize = 40;

struct Queue {
    places: Semaphore,
    turns: Arc<Semaphore>,
}

pub struct Workers {
    people: Vec<Queue>,
    addresses: Vec<Queue>,
    everyone: Queue,
    lanes: RandomState,
}

/// The right to run one job.
pub struct Worker(OwnedSemaphorePermit);

impl Queue {
    fn new(places: usize, turns: usize) -> Self {
        Self { places: Semaphore::new(places), turns: Arc::new(Semaphore::new(turns)) }
    }

    async fn wait(&self) -> Result<OwnedSemaphorePermit> {
        let _place = self.places.try_acquire().map_err(|_| Error::Overloaded)?;
        self.turns.clone().acquire_owned().await.map_err(Error::internal("wait for a worker"))
    }
}

impl Workers {
    /// `waiting` jobs may wait from one address, and that many addresses.
    pub fn new(waiting: usize) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            people: (0..LANES).map(|_| Queue::new(WAITING_PER_PERSON, 1)).collect(),
            addresses: (0..LANES).map(|_| Queue::new(waiting, 1)).collect(),
            everyone: Queue::new(waiting, (cores / 2).clamp(1, 4)),
            lanes: RandomState::new(),
        }
    }

    pub async fn wait(&self, person: impl Hash, address: IpAddr) -> Result<Worker> {
        let _persons_turn = self.people[self.lane(person)].wait().await?;
        let _addresses_turn = self.addresses[self.lane(address)].wait().await?;
        self.everyone.wait().await.map(Worker)
    }

    fn lane(&self, key: impl Hash) -> usize {
        self.lanes.hash_one(key) as usize % LANES
    }
}

impl Worker {
    pub async fn run<T: Send + 'static>(self, job: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        // The permit goes with the job, so a visitor who hangs up does not free it early.
        let job = move || {
            let _running = self.0;
            // When the cores are full, play comes first. Only Linux sets this for one thread.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::setpriority_process(None, 10);
            job()
        };
        tokio::task::spawn_blocking(job).await.map_err(Error::internal("run a job"))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    const ADDRESS: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

    #[tokio::test]
    async fn one_persons_flood_is_refused_and_holds_up_nobody_else() {
        let workers = Workers::new(100);
        let other = (1..).find(|other| workers.lane(other) != workers.lane(0)).unwrap();
        let mut running: Vec<Worker> = std::iter::from_fn(|| workers.wait(0, ADDRESS).now_or_never()?.ok()).collect();
        let mut flood: Vec<_> = (0..=WAITING_PER_PERSON).map(|_| Box::pin(workers.wait(0, ADDRESS))).collect();
        assert!(flood.iter_mut().all(|job| job.now_or_never().is_none()));
        assert!(matches!(workers.wait(0, ADDRESS).await, Err(Error::Overloaded)));

        let mut others_job = Box::pin(workers.wait(other, ADDRESS));
        assert!((&mut others_job).now_or_never().is_none());
        running.pop();
        drop(flood.remove(0).await.unwrap());
        assert!(flood.iter_mut().all(|job| job.now_or_never().is_none()));
        assert_eq!(others_job.await.unwrap().run(|| 7).await.unwrap(), 7);
    }
}
