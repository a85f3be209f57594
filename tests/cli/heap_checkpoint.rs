//! `boyi heap --checkpoint`.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Child, Stdio},
    thread,
    time::Duration,
};

use crate::heap::{command, outcome, printed};

/// Kayles to heap 40, in format version 1. Every later boyi must read it.
const VERSION_1: &[u8] = include_bytes!("../data/kayles-v1.checkpoint");

fn scratch() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.checkpoint");
    (folder, path)
}

fn resume(arguments: &str, path: &Path) -> (i32, String, String) {
    outcome(command(arguments).arg("--checkpoint").arg(path))
}

/// Starts an endless run, and waits until its checkpoint has at least `bytes`.
fn start(arguments: &str, path: &Path, bytes: u64) -> Child {
    let mut run = command(&format!("0.007 --to 1e8 {arguments} --checkpoint"));
    let mut child = run.arg(path).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while !path.metadata().is_ok_and(|found| found.len() >= bytes) {
        assert!(child.try_wait().unwrap().is_none(), "the run ended early");
        thread::sleep(Duration::from_millis(2));
    }
    child
}

#[test]
fn version_1_is_read_and_written() {
    let (_folder, path) = scratch();
    assert_eq!(resume("kayles --to 40", &path).0, 0);
    assert_eq!(fs::read(&path).unwrap(), VERSION_1);
    // A shorter run uses the file, and takes nothing from it.
    assert!(resume(".770 --to 5 --json", &path).1.contains("\"computed\":41"));
    assert_eq!(fs::read(&path).unwrap(), VERSION_1);
    assert!(resume("0.77", &path).1.contains("period 12 from 71, proved"));
}

#[test]
fn a_resumed_run_gives_the_same_values() {
    // Sparse, dense and growing wider, hexadecimal, and with no splits.
    for (rule, last) in
        [("0.127", 40_000), ("0.007", 12_000), ("0.F6", 900), ("subtract:primes", 9000)]
    {
        let (_folder, path) = scratch();
        assert_eq!(resume(&format!("{rule} --to {}", last / 9), &path).0, 0);
        assert_eq!(resume(&format!("{rule} --to {}", last * 9 / 10), &path).0, 0);
        let all = format!("{rule} --to {last} --values");
        assert!(resume(&all, &path).1 == printed(&all), "{rule}");
    }
}

#[test]
fn any_damage_exits_2_and_leaves_the_file() {
    let (_folder, path) = scratch();
    let flipped = (0..VERSION_1.len()).map(|index| {
        let mut bytes = VERSION_1.to_vec();
        bytes[index] ^= 1 << (index % 8);
        bytes
    });
    let cut = (0..VERSION_1.len()).step_by(3).map(|length| VERSION_1[..length].to_vec());
    for bytes in flipped.chain(cut).chain([[VERSION_1, b"\n"].concat()]) {
        fs::write(&path, &bytes).unwrap();
        let (code, stdout, stderr) = resume("kayles", &path);
        assert!(code == 2 && stdout.is_empty() && stderr.contains("damaged"), "{stderr}");
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn another_games_checkpoint_exits_2_and_is_left() {
    let (folder, path) = scratch();
    fs::write(&path, VERSION_1).unwrap();
    let (code, _, stderr) = resume("0.07", &path);
    assert!(code == 2 && stderr.contains("is a checkpoint of 0.77, not of 0.07"), "{stderr}");
    assert_eq!(fs::read(&path).unwrap(), VERSION_1);
    assert_eq!(resume("0.007 --time inf", &folder.path().join("absent/run")).0, 2);
}

#[test]
fn a_limit_keeps_the_work() {
    let (_folder, path) = scratch();
    assert_eq!(resume("0.354 --to 1e6 --max-memory 50K", &path).0, 3);
    assert!(path.metadata().unwrap().len() > 40_000);
    assert_eq!(resume("0.354 --to 1e6 --max-memory 10K", &path).0, 3);
    assert_eq!(resume("0.354 --to 60000", &path).1, printed("0.354 --to 60000"));
}

#[test]
fn a_killed_run_leaves_a_sound_checkpoint() {
    let (_folder, path) = scratch();
    let mut child = start("--checkpoint-every 0", &path, 20_000);
    child.kill().unwrap();
    child.wait().unwrap();
    let values = "0.007 --to 9000 --values";
    assert!(resume(values, &path).1 == printed(values));
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_and_prints_no_answer() {
    let (_folder, path) = scratch();
    let child = start("", &path, 1);
    // SAFETY: this only signals the child, which has not been waited for.
    assert_eq!(unsafe { libc::kill(child.id() as libc::pid_t, libc::SIGINT) }, 0);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout), (Some(130), Vec::new()));
    let stderr = String::from_utf8(output.stderr).unwrap();
    let last: u64 = stderr.split_whitespace().last().unwrap().parse().unwrap();
    let resumed = resume("0.007 --to 0 --json", &path).1;
    assert!(resumed.contains(&format!("\"computed\":{}}}", last + 1)), "{stderr} {resumed}");
}
