//! From bytes to text, in whatever way an editor or a shell saved them.

use crate::failure::Failure;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::io::Read;

/// The largest map takes 32 MiB in UTF-16. A game may have a lower limit of its own.
const MOST_BYTES: u64 = 40 << 20;
/// So much of a file, from where it stops being ASCII, tells its encoding. The whole of a large one would take seconds.
const TELLING_BYTES: usize = 1 << 20;
/// The country of the judge. A heading of two or three syllables is too short to tell its encoding without this hint.
const COUNTRY: &[u8] = b"kr";

/// Reads up to the limit. Every kind of line ending becomes `\n`.
pub fn decode(name: &str, reader: impl Read) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    if let Err(error) = reader.take(MOST_BYTES + 1).read_to_end(&mut bytes) {
        return Err(Failure::new(format!("cannot read {name}: {error}")));
    }
    if bytes.len() as u64 > MOST_BYTES {
        let failure = Failure::new(format!("{name} is larger than the limit of 40 MiB"));
        return Err(failure.help("the largest map takes 16 MiB"));
    }

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let telling = &bytes[encoding_rs::Encoding::ascii_valid_up_to(&bytes).saturating_sub(2)..];
    detector.feed(&telling[..telling.len().min(TELLING_BYTES)], telling.len() <= TELLING_BYTES);
    let (text, _, is_malformed) = detector.guess(Some(COUNTRY), Utf8Detection::Allow).decode(&bytes);
    if is_malformed || text.contains('\0') {
        let failure = Failure::new(format!("{name} is not text in UTF-8, CP949 or UTF-16 with a byte-order mark"));
        return Err(failure.help("save it as plain text in UTF-8"));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
