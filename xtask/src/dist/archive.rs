//! The two kinds of archive: a zip for Windows, and a tar for the rest.

use std::fs::File;
use std::io::Write;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::SimpleFileOptions;

/// The start of 2020. A fixed time makes the same files the same archive, and tar warns of zero.
const MODIFIED: u64 = 1_577_836_800;

pub struct Entry {
    pub path: String,
    pub bytes: Vec<u8>,
    pub is_program: bool,
}

pub fn write_tar(file: File, entries: &[Entry]) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::default()));
    for Entry { path, bytes, is_program } in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if *is_program { 0o755 } else { 0o644 });
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(MODIFIED);
        archive.append_data(&mut header, path, &bytes[..])?;
    }
    Ok(archive.into_inner()?.finish().map(drop)?)
}

pub fn write_zip(file: File, entries: &[Entry]) -> Result<()> {
    let mut archive = zip::ZipWriter::new(file);
    for Entry { path, bytes, .. } in entries {
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish().map(drop)?)
}

#[cfg(test)]
mod tests {
    use super::{Entry, write_zip};

    #[test]
    fn the_zip_for_windows_reads_back() {
        let file = tempfile::tempfile().unwrap();
        let entry = Entry { path: "top/pullsmith.exe".into(), bytes: vec![7; 9000], is_program: true };
        write_zip(file.try_clone().unwrap(), &[entry]).unwrap();
        let mut zip = zip::ZipArchive::new(file).unwrap();
        assert_eq!(
            std::io::read_to_string(zip.by_name("top/pullsmith.exe").unwrap()).unwrap(),
            "\u{7}".repeat(9000)
        );
    }
}
