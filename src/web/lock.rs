use std::sync::{Mutex, MutexGuard, PoisonError};

/// No panic can leave what these locks guard half changed.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
