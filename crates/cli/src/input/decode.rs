//! From bytes to text, in whatever way an editor or a shell saved them.

use crate::failure::Failure;
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::io::Read;

const MOST_BYTES: u64 = 4 << 20;

/// Reads up to the limit. Every kind of line ending becomes `\n`.
pub(super) fn read(name: &str, reader: impl Read) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    reader
        .take(MOST_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Failure::new(format!("cannot read {name}: {error}")))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(Failure::new(format!("{name} is larger than the limit of 4 MiB"))
            .help("the largest board takes under 1 MiB"));
    }
    let text = decode(&bytes).filter(|text| !text.contains('\0')).ok_or_else(|| {
        Failure::new(format!("{name} is not text in UTF-8, UTF-16 or CP949")).help("save it as plain text in UTF-8")
    })?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn decode(bytes: &[u8]) -> Option<String> {
    let strictly = |encoding: &'static Encoding, bytes| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
    };
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        return strictly(encoding, &bytes[mark..]);
    }
    // Without a mark, UTF-16 shows in the zero bytes of its digits.
    let zeros = |first: usize| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    if 4 * zeros(0).max(zeros(1)) > bytes.len() {
        return strictly(if zeros(1) > zeros(0) { UTF_16LE } else { UTF_16BE }, bytes);
    }
    // A pair of CP949 may end in a letter but never in a digit or a space, so no choice here can change a number.
    [UTF_8, EUC_KR, WINDOWS_1252].into_iter().find_map(|encoding| strictly(encoding, bytes))
}
