//! From bytes to text, in whatever way an editor or a shell saved them.

use crate::failure::Failure;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::io::Read;

const MOST_BYTES: u64 = 4 << 20;
/// The country of the judge. A heading of two or three syllables is too short to tell its encoding without this hint.
const COUNTRY: &[u8] = b"kr";

/// Reads up to the limit. Every kind of line ending becomes `\n`.
pub fn decode(name: &str, reader: impl Read) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    if let Err(error) = reader.take(MOST_BYTES + 1).read_to_end(&mut bytes) {
        return Err(Failure::new(format!("cannot read {name}: {error}")));
    }
    if bytes.len() as u64 > MOST_BYTES {
        let failure = Failure::new(format!("{name} is larger than the limit of 4 MiB"));
        return Err(failure.help("the largest board takes under 1 MiB"));
    }

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    let (text, _, is_malformed) = detector.guess(Some(COUNTRY), Utf8Detection::Allow).decode(&bytes);
    if is_malformed || text.contains('\0') {
        let failure = Failure::new(format!("{name} is not text in UTF-8, CP949 or UTF-16 with a byte-order mark"));
        return Err(failure.help("save it as plain text in UTF-8"));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
