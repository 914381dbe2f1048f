//! No bytes make a reader panic, and whatever is read survives being saved.
#![no_main]

use mazewright_formats::{ReadOptions, Setup, picture_size, read, read_pixels, read_text, to_file};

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
            read_pixels((*width).into(), height as u32, &pixels[..height * row], &options)
        }
        _ => read(bytes, &options),
    };
    if let Some(imported) = result.ok().filter(|it| it.maze.grid.cell_count() < 10_000) {
        let file = to_file(&imported.maze, &Setup::default());
        assert_eq!(read_text(&file, &options).unwrap().maze, imported.maze);
    }
});
