//! Splits a file into lines as bytes, so that an edit can keep the others as they were saved.

/// Each line keeps its ending, which is LF, CRLF or a lone CR.
pub fn byte_lines(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.chunk_by(|byte, next| *byte != b'\n' && (*byte != b'\r' || *next == b'\n')).collect()
}

/// The ending for a line that is added: that of the first line, or else LF.
pub fn line_ending(bytes: &[u8]) -> &'static str {
    match byte_lines(bytes).first() {
        Some([.., b'\r', b'\n']) => "\r\n",
        Some([.., b'\r']) => "\r",
        _ => "\n",
    }
}

/// Tells whether a line has an ending. Only the last of a file can lack one.
pub fn is_ended(line: &[u8]) -> bool {
    matches!(line.last(), Some(b'\n' | b'\r'))
}
