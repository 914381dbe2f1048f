//! The tiles of a layer, in each of Tiled's encodings.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use crate::ReadError;
use crate::error::check_size;
use crate::strict::tree::{self, Node, TEXT};

/// The bits above these say how a tile is flipped or turned.
const TILE_BITS: u32 = 0x0fff_ffff;

/// A rectangle of cells, which in an infinite map may lie left of or above the origin.
pub(super) struct Area {
    pub x: i64,
    pub y: i64,
    pub width: usize,
    pub height: usize,
}

impl Area {
    /// With the size that a node states.
    pub fn at(x: i32, y: i32, node: &Node) -> Result<Self, ReadError> {
        let side = |key| {
            node.number::<u64>(key)
                .map(|side| side.min(u32::MAX.into()) as usize)
        };
        let (width, height) = (side("width")?, side("height")?);
        check_size(width, height)?;
        Ok(Self {
            x: x.into(),
            y: y.into(),
            width,
            height,
        })
    }

    pub fn size(&self) -> usize {
        self.width * self.height
    }

    /// Each cell's x and y, row by row.
    pub fn places(&self) -> impl Iterator<Item = [i64; 2]> {
        let row = move |y| (self.x..self.x + self.width as i64).map(move |x| [x, y]);
        (self.y..self.y + self.height as i64).flat_map(row)
    }

    pub fn index(&self, [x, y]: [i64; 2]) -> Option<usize> {
        let within = |at: i64, side| usize::try_from(at).ok().filter(|&at| at < side);
        Some(within(y - self.y, self.height)? * self.width + within(x - self.x, self.width)?)
    }
}

/// A whole layer, or one chunk of an infinite one.
pub(super) struct Piece<'a> {
    pub area: Area,
    node: &'a Node<'a>,
    encoding: &'a str,
    compression: &'a str,
}

pub(super) fn pieces<'a>(layer: &'a Node<'a>) -> Result<Vec<Piece<'a>>, ReadError> {
    // What JSON has on the layer, TMX has on an element within it.
    let data = layer.all("data").next().unwrap_or(layer);
    let [encoding, compression] =
        ["encoding", "compression"].map(|key| data.get(key).unwrap_or(""));
    let piece = |area, node| Piece {
        area,
        node,
        encoding,
        compression,
    };
    if data.get("data").or(data.get(TEXT)).is_some() || data.all("tile").next().is_some() {
        return Ok(vec![piece(Area::at(0, 0, layer)?, data)]);
    }
    let chunk = |chunk: &'a Node| {
        let area = Area::at(chunk.number("x")?, chunk.number("y")?, chunk)?;
        Ok(piece(area, chunk))
    };
    data.all("chunk chunks").map(chunk).collect()
}

impl Piece<'_> {
    pub fn decode(&self) -> Result<Vec<u32>, ReadError> {
        let count = self.area.size();
        let tiles = match (self.encoding, self.node.get("data").or(self.node.get(TEXT))) {
            ("base64", Some(text)) => self.unpack(text)?,
            ("csv" | "", Some(text)) => tree::numbers(text, count),
            (_, Some(_)) => return Err(self.node.invalid("encoding")),
            (_, None) => {
                let tiles = self.node.all("tile").map(|tile| tile.number_or_zero("gid"));
                Some(tiles.collect::<Result<_, _>>()?)
            }
        };
        let tiles = tiles.filter(|tiles| tiles.len() == count);
        let tiles = tiles.ok_or_else(|| self.node.invalid("data"))?;
        Ok(tiles.into_iter().map(|tile| tile & TILE_BITS).collect())
    }

    /// `None` if the data is damaged. It inflates no further than shows that there is too much.
    fn unpack(&self, text: &str) -> Result<Option<Vec<u32>>, ReadError> {
        let Ok(packed) = STANDARD.decode(text.split_ascii_whitespace().collect::<String>()) else {
            return Ok(None);
        };
        let packed = &packed[..];
        let stream: Box<dyn Read> = match self.compression {
            "" => Box::new(packed),
            "zlib" => Box::new(ZlibDecoder::new(packed)),
            "gzip" => Box::new(GzDecoder::new(packed)),
            "zstd" => match StreamingDecoder::new(packed) {
                Ok(decoder) => Box::new(decoder),
                Err(_) => return Ok(None),
            },
            _ => return Err(self.node.invalid("compression")),
        };
        let (length, mut bytes) = (self.area.size() * 4, Vec::new());
        let found = stream.take(length as u64 + 1).read_to_end(&mut bytes).ok();
        let tiles = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&tile| u32::from_le_bytes(tile));
        Ok((found == Some(length)).then(|| tiles.collect()))
    }
}
