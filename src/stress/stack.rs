//! The stack that a program gets. With the usual 8 MiB, a right program that recurses would crash.

use std::process::Command;

/// The limit to set for a stack of `mib`, unless this process has it already.
#[cfg(unix)]
fn wanted_limit(mib: Option<u64>) -> Option<libc::rlimit> {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the call gets a valid pointer, and touches nothing else.
    (unsafe { libc::getrlimit(libc::RLIMIT_STACK, &mut limit) } == 0).then_some(())?;
    let bytes = |mib: u64| mib.saturating_mul(1 << 20) as libc::rlim_t;
    let wanted = mib.map_or(limit.rlim_cur.max(bytes(256)), bytes).min(limit.rlim_max);
    (wanted != limit.rlim_cur).then_some(libc::rlimit { rlim_cur: wanted, ..limit })
}

#[cfg(unix)]
fn set_limit(limit: &libc::rlimit) {
    // SAFETY: the call gets a valid pointer, and touches nothing else.
    unsafe { libc::setrlimit(libc::RLIMIT_STACK, limit) };
}

/// Gives the program of `command` a stack of `mib`, or by default a large one.
#[cfg_attr(not(unix), allow(unused_variables))]
pub(super) fn provide(command: &mut Command, mib: Option<u64>) {
    #[cfg(unix)]
    if let Some(limit) = wanted_limit(mib) {
        let set = move || {
            set_limit(&limit);
            Ok(())
        };
        // SAFETY: between fork and exec, the closure makes one system call and allocates nothing.
        unsafe { std::os::unix::process::CommandExt::pre_exec(command, set) };
    }
}

/// Gives this process that limit.
#[cfg_attr(not(unix), allow(unused_variables))]
pub(super) fn adopt(mib: Option<u64>) {
    #[cfg(unix)]
    wanted_limit(mib).inspect(set_limit);
}
