//! One worker's connections. When they are too many or hold too much, one is closed, so a newcomer always gets in.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use foldhash::HashMap;
use futures_util::future::{AbortHandle, AbortRegistration};

/// The bytes that a worker's connections may hold between them, beyond the `USUAL_BYTES` of each.
const MOST_BYTES: usize = 16 << 20;
const USUAL_BYTES: usize = 8 << 10;

struct Member {
    last_active: Rc<Cell<u64>>,
    excess: usize,
    eviction: AbortHandle,
}

pub struct Crowd {
    capacity: usize,
    members: RefCell<HashMap<u64, Member>>,
    excess: Cell<usize>,
    /// Counts arrivals and requests, which puts them in order.
    events: Cell<u64>,
}

/// A connection's place in the crowd, until it is dropped.
pub struct Seat {
    crowd: Rc<Crowd>,
    id: u64,
    last_active: Rc<Cell<u64>>,
}

impl Crowd {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, members: RefCell::default(), excess: Cell::new(0), events: Cell::new(0) }
    }

    /// The registration is for the connection's future, which ends when the connection is evicted.
    pub fn admit(self: &Rc<Self>) -> (Seat, AbortRegistration) {
        if self.members.borrow().len() >= self.capacity {
            self.evict_least(|member| member.last_active.get());
        }
        let id = self.next_event();
        let last_active = Rc::new(Cell::new(id));
        let (eviction, registration) = AbortHandle::new_pair();
        self.members.borrow_mut().insert(id, Member { last_active: last_active.clone(), excess: 0, eviction });
        (Seat { crowd: self.clone(), id, last_active }, registration)
    }

    fn next_event(&self) -> u64 {
        self.events.update(|events| events + 1);
        self.events.get()
    }

    fn evict_least<Key: Ord>(&self, key: impl Fn(&Member) -> Key) {
        let least = self.members.borrow().iter().min_by_key(|(_, member)| key(member)).map(|(&id, _)| id);
        if let Some(member) = least.and_then(|id| self.remove(id)) {
            member.eviction.abort();
        }
    }

    fn remove(&self, id: u64) -> Option<Member> {
        let member = self.members.borrow_mut().remove(&id)?;
        self.excess.update(|excess| excess - member.excess);
        Some(member)
    }
}

impl Seat {
    pub fn note_activity(&self) {
        self.last_active.set(self.crowd.next_event());
    }

    pub fn evict_after(&self, delay: Duration) {
        let Some(eviction) = self.crowd.members.borrow().get(&self.id).map(|member| member.eviction.clone()) else {
            return;
        };
        tokio::spawn(async move {
            tokio::time::sleep(delay).await;
            eviction.abort();
        });
    }

    /// Buffers do not shrink, so a connection is charged with the most that it has held.
    pub fn note_held(&self, bytes: usize) {
        let Some(excess) = bytes.checked_sub(USUAL_BYTES) else { return };
        let crowd = &self.crowd;
        if let Some(member) = crowd.members.borrow_mut().get_mut(&self.id).filter(|member| excess > member.excess) {
            crowd.excess.update(|total| total + excess - member.excess);
            member.excess = excess;
        }
        while crowd.excess.get() > MOST_BYTES {
            crowd.evict_least(|member| (member.excess == 0, member.last_active.get()));
        }
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.crowd.remove(self.id);
    }
}
