//! No bytes make a reader panic, and whatever is read survives being saved.
#![no_main]

use base64::prelude::{BASE64_STANDARD, Engine};
use mazewright_formats::{
    Format, ReadError, ReadOptions, Setup, picture_size, read, read_pixels, read_text, read_with,
    to_file,
};
use strum::VariantArray;

const COLOURS: [[u8; 4]; 4] = [
    [0, 0, 0, 255],
    [255, 255, 255, 255],
    [255, 0, 0, 255],
    [0, 200, 0, 128],
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = ReadOptions::default();
    let _ = picture_size(bytes);
    let result = match bytes {
        // After a zero and a width, each byte is a run of pixels: a length and a colour.
        [0, width @ 1..=80, runs @ ..] => {
            let run = |byte: &u8| vec![COLOURS[usize::from(byte & 3)]; usize::from(byte >> 2)];
            let pixels: Vec<u8> = runs.iter().flat_map(run).flatten().collect();
            let row = usize::from(*width) * 4;
            let height = pixels.len() / row;
            read_pixels(
                (*width).into(),
                height as u32,
                &pixels[..height * row],
                &options,
            )
        }
        // After a one, a file and its companion, with another one between them.
        [1, both @ ..] => {
            let mut files = both.splitn(2, |&byte| byte == 1);
            let (file, companion) = (files.next().unwrap_or_default(), files.next());
            read_with(file, &options, &|_| companion.map(Vec::from))
        }
        // After a two and a choice of compression, a Tiled layer's bytes before base64.
        [2, compression, packed @ ..] => {
            let compression = ["", "zlib", "gzip", "zstd"][usize::from(compression & 3)];
            let size = r#"width="6" height="4""#;
            let map = format!(
                r#"<map orientation="orthogonal" {size}><layer name="Walls" {size}><data encoding="base64" compression="{compression}">{}</data></layer></map>"#,
                BASE64_STANDARD.encode(packed)
            );
            read_text(&map, &options)
        }
        // After a three, the format to read it as.
        [3, format, file @ ..] => {
            let format = Format::VARIANTS.get(usize::from(*format)).copied();
            read(
                file,
                &ReadOptions {
                    format,
                    ..options.clone()
                },
            )
        }
        _ => read(bytes, &options),
    };
    // Each choice on offer leads down paths of its own.
    let choices = match &result {
        Ok(imported) => &imported.reading.alternatives[..],
        Err(ReadError::Ambiguous { choices, .. } | ReadError::MissingFile { choices, .. }) => {
            choices
        }
        Err(_) => &[],
    };
    for choice in choices.iter().take(3) {
        let _ = read(bytes, choice);
    }
    if let Some(imported) = result.ok().filter(|it| it.maze.grid.cell_count() < 10_000) {
        let file = to_file(&imported.maze, &Setup::default());
        assert_eq!(read_text(&file, &options).unwrap().maze, imported.maze);
    }
});
