//! How a statically linked program looks up the names of hosts and users.

use std::ffi::{c_char, c_int};

/// The C library would load each module that the machine's `nsswitch.conf` names. Those are built for the machine's own
/// library, and can crash another. So only the sources that are built in are used.
#[allow(unsafe_code, reason = "only the C library has this setting")]
pub fn use_built_in_sources() {
    unsafe extern "C" {
        fn __nss_configure_lookup(database: *const c_char, sources: *const c_char) -> c_int;
    }
    for (database, sources) in [(c"hosts", c"files dns"), (c"passwd", c"files")] {
        // SAFETY: Both strings end in a zero and live for ever, and no other thread has started.
        unsafe { __nss_configure_lookup(database.as_ptr(), sources.as_ptr()) };
    }
}
