//! Turns receipts, prizes, odds and refusals into words, in the language of the reader.
