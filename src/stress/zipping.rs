//! Zip files with no dates of their own, so that the same tests give the same bytes.

use std::io::{self, Cursor, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

/// `files` are names with their contents.
pub(super) fn zip<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated);
    for (name, contents) in files {
        zip.start_file(name, options.compression_level(Some(3))).map_err(io::Error::other)?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish().map_err(io::Error::other)?.into_inner())
}
