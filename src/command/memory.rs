//! How much memory searches may take.

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use bytesize::ByteSize;
use slidegen::Limits;
use sysinfo::{MemoryRefreshKind, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// What a thread takes besides its search's tables: its stack, and the allocator's slack.
const BYTES_A_THREAD: u64 = 1_000_000;

/// What a `limit` on the whole process leaves for searches on this many `threads`.
pub fn for_searches(limit: u64, threads: usize) -> u64 {
    give_back();
    // Beyond `ulimit` an allocation fails and the process aborts, whatever limit was asked for.
    let allowed = address_space_left().map_or(u64::MAX, |bytes| bytes / 4 * 3);
    let left = left_of(limit, own(Process::memory).unwrap_or(0), threads).min(allowed);
    SHARE.store(left / threads as u64, Ordering::Relaxed);
    limit_slack(left / threads as u64);
    left
}

/// What each thread's search may take.
static SHARE: AtomicU64 = AtomicU64::new(u64::MAX);

/// Follows one search. Tables that it has outgrown, or that another algorithm has left, lie free in
/// its thread's heap, where no other thread can use them.
#[derive(Default)]
pub struct Heap(Option<u64>);

impl Heap {
    /// Gives memory back if what the search holds has changed by much.
    pub fn holds(&mut self, bytes: u64) {
        if bytes.abs_diff(self.0.unwrap_or(0)) >= SHARE.load(Ordering::Relaxed) / 8 {
            self.0 = Some(bytes);
            give_back();
        }
    }
}

impl Drop for Heap {
    fn drop(&mut self) {
        self.0.inspect(|_| give_back());
    }
}

/// A quarter is always left, so that a large input or many threads do not forbid every search.
fn left_of(limit: u64, held: u64, threads: usize) -> u64 {
    limit.saturating_sub(held + BYTES_A_THREAD * threads as u64).max(limit / 4)
}

/// One `figure` of this process's memory, as it is now.
fn own(figure: fn(&Process) -> u64) -> Option<u64> {
    let (mut system, id) = (System::new(), sysinfo::get_current_pid().ok()?);
    let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, memory);
    system.process(id).map(figure)
}

/// The tighter of `ulimit -v` and `ulimit -d`, if either is set.
#[cfg(unix)]
fn address_limit() -> Option<u64> {
    let limits = [rlimit::Resource::AS, rlimit::Resource::DATA].map(|it| it.get_soft().ok());
    limits.into_iter().flatten().filter(|&bytes| bytes != rlimit::INFINITY).min()
}

#[cfg(not(unix))]
fn address_limit() -> Option<u64> {
    None
}

/// What `ulimit` still allows. It counts all that is mapped, used or not, such as the threads' stacks.
fn address_space_left() -> Option<u64> {
    Some(address_limit()?.saturating_sub(own(Process::virtual_memory).unwrap_or(0)))
}

/// Has all threads share one heap if `ulimit` is set. Call it before any thread starts.
///
/// glibc would map 64 MB or more for each thread's own heap, which could leave nothing for searches.
pub fn spare_address_space() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "the allocator has no safe settings")]
    if address_limit().is_some() {
        // SAFETY: `mallopt` takes two integers, and refuses values that are out of range.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}

/// The library's default, or half of what this process can have if that is less.
pub fn default_limit() -> u64 {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    // Zero stands for unknown.
    let machine = Some(system.total_memory()).filter(|&bytes| bytes > 0);
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let group = group_limit(&groups, Path::new("/sys/fs/cgroup"));
    let halves =
        machine.into_iter().chain(group).chain(address_space_left()).map(|bytes| bytes / 2);
    halves.fold(Limits::default().max_memory, u64::min)
}

/// The tightest limit on any of these Linux control groups or on their parents.
///
/// Each line of `groups` is `number:controllers:path`, with no controllers in version 2.
fn group_limit(groups: &str, root: &Path) -> Option<u64> {
    let limit_of = |line: &str| {
        let (controllers, path) = line.split_once(':')?.1.split_once(':')?;
        let (root, file) = match controllers {
            "" => (root.to_owned(), "memory.max"),
            "memory" => (root.join("memory"), "memory.limit_in_bytes"),
            _ => return None,
        };
        let limit =
            |group| fs::read_to_string(root.join(group).join(file)).ok()?.trim().parse().ok();
        Path::new(path.trim_start_matches('/')).ancestors().filter_map(limit).min()
    };
    groups.lines().filter_map(limit_of).min()
}

/// Keeps the freed memory that the allocator holds on to small beside a thread's `share`.
///
/// Left alone, glibc keeps up to 64 MB a thread: two threads under a limit of 60 MB took 123 MB.
/// Always returning everything would make large searches slower instead.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the allocator has no safe settings")]
fn limit_slack(share: u64) {
    let block = (share / 32).clamp(128 << 10, 32 << 20) as libc::c_int;
    // SAFETY: `mallopt` takes two integers, and refuses values that are out of range.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, block);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * block);
    }
}

/// Other allocators are left as they are.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn limit_slack(_share: u64) {}

/// Returns freed memory to the system. Each thread's heap would otherwise keep its own.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the allocator has no safe way to ask")]
pub fn give_back() {
    // SAFETY: `malloc_trim` takes an integer, locks each heap, and touches only free blocks.
    unsafe { libc::malloc_trim(0) };
}

/// Other allocators decide for themselves.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn give_back() {}

/// Reads a size such as `300MB`, `1.5GB` or `512MiB`, in bytes.
pub fn parse_size(text: &str) -> Result<u64, &'static str> {
    // A small bare number is a forgotten unit far more often than a count of bytes.
    let lacks_unit = text.trim().parse::<f64>().is_ok_and(|bytes| bytes < 1e6);
    match text.trim().parse() {
        Ok(ByteSize(bytes)) if bytes > 0 && !lacks_unit => Ok(bytes),
        _ => Err("give a size above zero with its unit, as in 300MB or 2GB"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn searches_get_what_the_process_leaves_but_at_least_a_quarter() {
        assert_eq!(left_of(100_000_000, 8_000_000, 2), 90_000_000);
        assert_eq!(left_of(100_000_000, 300_000_000, 2), 25_000_000);
    }

    #[test]
    fn sizes_need_a_unit() {
        assert_eq!(parse_size("300MB"), Ok(300_000_000));
        assert_eq!(parse_size("1.5 gb"), Ok(1_500_000_000));
        assert_eq!(parse_size("1MiB"), Ok(1 << 20));
        for wrong in ["300", "0MB", "-1GB", "lots", ""] {
            assert!(parse_size(wrong).is_err(), "{wrong}");
        }
    }

    #[test]
    fn the_tightest_group_on_the_way_up_decides() {
        let root = tempfile::tempdir().unwrap();
        for (path, limit) in [
            ("jobs/mine/memory.max", "max\n"),
            ("jobs/memory.max", "700\n"),
            ("memory/memory.limit_in_bytes", "500\n"),
        ] {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, limit).unwrap();
        }
        assert_eq!(group_limit("0::/jobs/mine\n", root.path()), Some(700));
        assert_eq!(group_limit("4:memory:/docker/1\n0::/jobs\n", root.path()), Some(500));
        assert_eq!(group_limit("1:cpu:/jobs\n0::/\n", root.path()), None);
    }
}
