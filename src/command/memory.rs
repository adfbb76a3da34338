//! How much memory searches may take.

use std::fs;
use std::path::Path;

use bytesize::ByteSize;
use slidegen::Limits;
use sysinfo::{MemoryRefreshKind, System};

/// The library's default, or half of what this process can have if that is less.
pub fn default_limit() -> u64 {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    // Zero stands for unknown.
    let machine = Some(system.total_memory()).filter(|&bytes| bytes > 0);
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let group = group_limit(&groups, Path::new("/sys/fs/cgroup"));
    let halves = machine.into_iter().chain(group).map(|bytes| bytes / 2);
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
pub fn limit_slack(share: u64) {
    let block = (share / 32).clamp(128 << 10, 32 << 20) as libc::c_int;
    // SAFETY: `mallopt` takes two integers, and refuses values that are out of range.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, block);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * block);
    }
}

/// Other allocators are left as they are.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn limit_slack(_share: u64) {}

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
