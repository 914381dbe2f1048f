//! The chunks that a PNG file is made of.

pub(crate) const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// A chunk's type and data.
pub(crate) type Chunk<'a> = (&'a [u8; 4], &'a [u8]);

pub(crate) fn write(chunks: &[Chunk]) -> Vec<u8> {
    let mut file = SIGNATURE.to_vec();
    for &(kind, data) in chunks {
        file.extend((data.len() as u32).to_be_bytes());
        let checked_from = file.len();
        file.extend(kind);
        file.extend(data);
        file.extend(crc32fast::hash(&file[checked_from..]).to_be_bytes());
    }
    file
}

/// `None` unless the file is whole and every checksum is right.
pub(crate) fn read(file: &[u8]) -> Option<Vec<Chunk<'_>>> {
    let mut rest = file.strip_prefix(SIGNATURE)?;
    let mut chunks: Vec<Chunk> = Vec::new();
    while chunks.last().is_none_or(|(kind, _)| *kind != b"IEND") {
        let (length, after) = rest.split_first_chunk()?;
        let length = (u32::from_be_bytes(*length) as usize).checked_add(4)?;
        let (checked, after) = after.split_at_checked(length)?;
        let (checksum, after) = after.split_first_chunk()?;
        if u32::from_be_bytes(*checksum) != crc32fast::hash(checked) {
            return None;
        }
        chunks.push(checked.split_first_chunk()?);
        rest = after;
    }
    Some(chunks)
}
