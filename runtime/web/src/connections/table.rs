//! The open connections of each address, and which one must go to make room for another.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::Notify;

/// What the table and a connection's own task share.
pub struct Activity {
    last: Mutex<Instant>,
    /// Tells the task to drop the connection.
    pub evicted: Notify,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Activity {
    /// Records that bytes have moved.
    pub fn touch(&self) {
        *locked(&self.last) = Instant::now();
    }
}

pub struct ConnectionTable {
    capacity: usize,
    open: Mutex<HashMap<IpAddr, Vec<Arc<Activity>>>>,
}

/// A connection's slot in the table, which is given up when this is dropped.
pub struct Slot {
    table: Arc<ConnectionTable>,
    address: IpAddr,
    pub activity: Arc<Activity>,
}

impl ConnectionTable {
    pub fn new(capacity: usize) -> Arc<Self> {
        Arc::new(Self { capacity, open: Mutex::default() })
    }

    /// A newcomer is never turned away, since silent connections could then lock out everyone who shares their
    /// address. Past the address's `share`, its own idlest connection goes. In a full table, the idlest one of
    /// the address that has the most goes.
    pub fn admit(self: &Arc<Self>, address: IpAddr, share: usize) -> Slot {
        let mut open = locked(&self.open);
        let crowded = if open.get(&address).is_some_and(|own| own.len() >= share) {
            open.get_mut(&address)
        } else if open.values().map(Vec::len).sum::<usize>() >= self.capacity {
            open.values_mut().max_by_key(|connections| connections.len())
        } else {
            None
        };
        if let Some(connections) = crowded
            && let Some(idlest) =
                (0..connections.len()).min_by_key(|&index| *locked(&connections[index].last))
        {
            connections.swap_remove(idlest).evicted.notify_one();
        }
        let activity = Arc::new(Activity { last: Mutex::new(Instant::now()), evicted: Notify::new() });
        open.entry(address).or_default().push(activity.clone());
        Slot { table: self.clone(), address, activity }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut open = locked(&self.table.open);
        if let Some(own) = open.get_mut(&self.address) {
            own.retain(|other| !Arc::ptr_eq(other, &self.activity));
            if own.is_empty() {
                open.remove(&self.address);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn evicted(places: &[&Slot]) -> Vec<bool> {
        places.iter().map(|slot| slot.activity.evicted.notified().now_or_never().is_some()).collect()
    }

    #[test]
    fn an_address_past_its_share_loses_its_own_idlest_connection() {
        let (table, [one, other]) =
            (ConnectionTable::new(9), ["192.0.2.1", "192.0.2.2"].map(|it| it.parse().unwrap()));
        let (bystander, busy, silent) = (table.admit(other, 2), table.admit(one, 2), table.admit(one, 2));
        *locked(&busy.activity.last) += std::time::Duration::from_secs(1);
        assert_eq!(evicted(&[&bystander, &busy, &silent]), [false; 3]);
        let newcomer = table.admit(one, 2);
        assert_eq!(evicted(&[&bystander, &busy, &silent, &newcomer]), [false, false, true, false]);
        drop((bystander, busy, silent, newcomer));
        assert!(locked(&table.open).is_empty());
    }

    #[test]
    fn a_full_table_takes_from_the_address_with_the_most() {
        let [few, many, new] = ["192.0.2.1", "192.0.2.2", "192.0.2.3"].map(|it| it.parse().unwrap());
        let table = ConnectionTable::new(3);
        let (oldest, first, second) = (table.admit(few, 9), table.admit(many, 9), table.admit(many, 9));
        let _newcomer = table.admit(new, 9);
        assert_eq!(evicted(&[&oldest, &first, &second]), [false, true, false]);
    }
}
