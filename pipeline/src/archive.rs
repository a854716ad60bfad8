//! Streams a pack into a zip and hashes it on the way. The same pack always gives the same bytes.

use std::borrow::Cow;
use std::io::{self, Seek, SeekFrom, Write};
use std::sync::mpsc::{SyncSender, sync_channel};

use sha1::{Digest, Sha1};
use zip::write::{PreparedZipFile, SimpleFileOptions};
use zip::{CompressionMethod, DateTime, System, ZipWriter};

/// Files smaller than this are stored uncompressed, because deflating them costs more than it saves.
const LEAST_DEFLATED: usize = 512;

/// A chunk of this size is still in the processor's cache when it is hashed.
const CHUNK: usize = 1 << 18;

/// Passes bytes on in chunks. The zip writer wants to seek, but with each entry's size known it only ever
/// asks where it is.
struct ChunkWriter {
    chunk: Vec<u8>,
    position: u64,
    chunks: SyncSender<Vec<u8>>,
}

impl Write for ChunkWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.chunk.len() + bytes.len() > CHUNK {
            self.flush()?;
        }
        self.chunk.extend_from_slice(bytes);
        self.position += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.chunks
            .send(std::mem::replace(&mut self.chunk, Vec::with_capacity(CHUNK)))
            .map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

impl Seek for ChunkWriter {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        match to {
            SeekFrom::Current(0) | SeekFrom::End(0) => Ok(self.position),
            SeekFrom::Start(position) if position == self.position => Ok(position),
            _ => Err(io::Error::other("the zip cannot be rewritten while it is being hashed")),
        }
    }
}

/// Returns the zip's SHA-1 and length.
pub fn write_zip<'a>(
    out: &mut (impl Write + Send),
    files: impl Iterator<Item = io::Result<(&'a str, Cow<'a, [u8]>)>>,
) -> io::Result<(String, u64)> {
    let (chunks, received) = sync_channel::<Vec<u8>>(8);
    std::thread::scope(|threads| {
        let saving = threads.spawn(move || {
            let mut hasher = Sha1::new();
            received.iter().try_for_each(|chunk| out.write_all(&chunk).map(|()| hasher.update(&chunk)))?;
            Ok::<String, io::Error>(hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
        });
        let zipped = zip_into(ChunkWriter { chunk: Vec::new(), position: 0, chunks }, files);
        // If saving failed, the zip writer failed because of it, so the error from saving is the one to report.
        Ok((saving.join().map_err(|_| io::Error::other("the thread that saves the zip stopped"))??, zipped?))
    })
}

fn zip_into<'a>(
    writer: ChunkWriter,
    files: impl Iterator<Item = io::Result<(&'a str, Cow<'a, [u8]>)>>,
) -> io::Result<u64> {
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default()).system(System::Unix);
    let mut zip = ZipWriter::new(writer);
    for file in files {
        let (path, bytes) = file?;
        let is_dense = path.ends_with(".png") || path.ends_with(".ogg") || bytes.len() < LEAST_DEFLATED;
        let method = if is_dense { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.add_prepared_file(PreparedZipFile::from_data(path, options.compression_method(method), &bytes)?)?;
    }
    let mut writer = zip.finish()?;
    writer.flush().map(|()| writer.position)
}
