//! The health check. Anyone may ask for it, so however many do, it commits about once a second.

use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use super::{App, WriterStats};

const FRESH_FOR: Duration = Duration::from_secs(1);

struct Probe {
    finished: Instant,
    is_writable: bool,
}

#[derive(Default)]
pub(super) struct LastProbe(Mutex<Option<Probe>>);

impl App {
    pub fn writer_stats(&self) -> WriterStats {
        self.store.writer_stats()
    }

    pub async fn can_write(&self) -> bool {
        let asked = Instant::now();
        let mut last = self.last_probe.0.lock().await;
        if let Some(probe) = &*last {
            let ran_meanwhile = probe.finished >= asked;
            let still_holds = probe.is_writable && probe.finished.elapsed() < FRESH_FOR && !self.store.has_failed();
            if ran_meanwhile || still_holds {
                return probe.is_writable;
            }
        }
        let is_writable = self.store.probe().await.is_ok();
        *last = Some(Probe { finished: Instant::now(), is_writable });
        is_writable
    }
}
