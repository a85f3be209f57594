//! Putting an export into its folder, wholly or not at all.

use std::{
    borrow::Cow,
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
};

/// Paths within the folder, and their contents.
pub(super) type Files<'a> = Vec<(String, Cow<'a, [u8]>)>;

/// Writes `files` into a hidden folder, and only then swaps them for the entries that `is_old`
/// accepts or that have their names. A failure undoes what was done.
pub(super) fn place(files: &Files, folder: &Path, is_old: impl Fn(&str) -> bool) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let hidden = tempfile::Builder::new().prefix(".boyi-").tempdir_in(folder)?;
    let [draft, old] = ["new", "old"].map(|name| hidden.path().join(name));
    fs::create_dir(&old)?;
    for (path, contents) in files {
        let path = draft.join(path);
        fs::create_dir_all(path.parent().expect("it is inside the draft"))?;
        fs::write(path, contents)?;
    }
    let mut entries = names_in(folder)?.into_iter().map(PathBuf::from).collect::<Vec<_>>();
    entries.retain(|name| name.to_str().is_some_and(&is_old));
    let new = new_entries(files);
    entries.extend(new.iter().filter(|it| folder.join(it).symlink_metadata().is_ok()).cloned());
    entries.sort();
    entries.dedup();
    let away =
        entries.iter().enumerate().map(|(at, it)| (folder.join(it), old.join(at.to_string())));
    let moves: Vec<_> =
        away.chain(new.iter().map(|it| (draft.join(it), folder.join(it)))).collect();
    for (done, (from, to)) in moves.iter().enumerate() {
        let parent = to.parent().expect("it is inside the folder");
        if let Err(cause) = fs::create_dir_all(parent).and_then(|()| fs::rename(from, to)) {
            if moves[..done].iter().rev().try_for_each(|(from, to)| fs::rename(to, from)).is_err() {
                // It has the only copy of the old files.
                drop(hidden.keep());
            }
            return Err(cause);
        }
    }
    Ok(())
}

fn names_in(folder: &Path) -> io::Result<Vec<OsString>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect()
}

/// What is swapped as one: a folder of tests, or any other file. So a user's own validator stays.
fn new_entries(files: &Files) -> Vec<PathBuf> {
    let entry = |(path, _): &(String, _)| match path.split_once('/') {
        Some((tests @ ("data" | "test"), _)) => tests.into(),
        _ => path.into(),
    };
    let mut entries: Vec<PathBuf> = files.iter().map(entry).collect();
    entries.sort();
    entries.dedup();
    entries
}
