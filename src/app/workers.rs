//! Heavy work, kept off the request threads and to half of the cores, with a bounded queue.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::error::{Error, Result};

pub struct Workers {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

/// The right to run one job.
pub struct Worker(OwnedSemaphorePermit);

impl Workers {
    pub fn new(queue: usize) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { running: Arc::new(Semaphore::new((cores / 2).clamp(1, 4))), waiting: Semaphore::new(queue) }
    }

    pub async fn wait(&self) -> Result<Worker> {
        let _place = self.waiting.try_acquire().map_err(|_| Error::Overloaded)?;
        self.running.clone().acquire_owned().await.map(Worker).map_err(Error::internal)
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
        tokio::task::spawn_blocking(job).await.map_err(Error::internal)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once() {
        let workers = Workers::new(1);
        let running: Vec<Worker> = std::iter::from_fn(|| workers.wait().now_or_never()?.ok()).collect();
        let mut queued = Box::pin(workers.wait());
        assert!((&mut queued).now_or_never().is_none());
        assert!(matches!(workers.wait().await, Err(Error::Overloaded)));
        drop(running);
        assert_eq!(queued.await.unwrap().run(|| 7).await.unwrap(), 7);
    }
}
