//! Streams a pack into a zip and hashes it on the way. The same pack always gives the same bytes.

use std::borrow::Cow;
use std::io::{self, Seek, SeekFrom, Write};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};

use sha1::{Digest, Sha1};
use zip::write::{PreparedZipFile, SimpleFileOptions};
use zip::{CompressionMethod, DateTime, System, ZipWriter};

/// Files smaller than this are stored uncompressed, because deflating them costs more than it saves.
const LEAST_DEFLATED: usize = 512;

/// A chunk of this size is still in the processor's cache when it is hashed.
const CHUNK: usize = 1 << 18;

/// Passes bytes on in chunks, to be saved and hashed. The zip writer wants to seek, but with each entry's size known it only ever
/// asks where it is.
struct ChunkWriter {
    chunk: Vec<u8>,
    position: u64,
    receivers: [SyncSender<Arc<Vec<u8>>>; 2],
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
        let chunk = Arc::new(std::mem::replace(&mut self.chunk, Vec::with_capacity(CHUNK)));
        let sent = self.receivers.iter().try_for_each(|receiver| receiver.send(chunk.clone()));
        sent.map_err(|_| io::ErrorKind::BrokenPipe.into())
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
    let [(to_saver, unsaved), (to_hasher, unhashed)] = [(); 2].map(|()| sync_channel::<Arc<Vec<u8>>>(8));
    // Zipping, saving and hashing each take about as long, so each has a thread.
    std::thread::scope(|threads| {
        let saving = threads.spawn(move || unsaved.iter().try_for_each(|chunk| out.write_all(&chunk)));
        let hashing = threads
            .spawn(move || unhashed.iter().fold(Sha1::new(), |hasher, chunk| hasher.chain_update(&*chunk)));
        let zipped =
            zip_into(ChunkWriter { chunk: Vec::new(), position: 0, receivers: [to_saver, to_hasher] }, files);
        let stopped = |_| io::Error::other("a thread that saves the zip stopped");
        // If saving failed, the zip writer failed because of it, so the error from saving is the one to report.
        saving.join().map_err(stopped)??;
        Ok((in_hex(hashing.join().map_err(stopped)?), zipped?))
    })
}

/// Returns the hash by which the game knows a pack.
pub fn sha1_of(zip: &[u8]) -> String {
    in_hex(Sha1::new_with_prefix(zip))
}

fn in_hex(hasher: Sha1) -> String {
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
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
