//! Projects and levels of the `LDtk` editor. Walls come from a level's `IntGrid` layers.

use super::layers::{self, says_floor, says_wall};
use super::tiles::{EMPTY, Mark, Marks, Tiles, Unmarked, place_ends};
use super::tree::{self, Node};
use crate::companion::base_name;
use crate::error::check_size;
use crate::input::Input;
use crate::{Companion, Format, Imported, ReadError, ReadOptions, decode_text};

pub(crate) fn recognise(input: &Input) -> bool {
    tree::is_json(input.head()) && input.text().contains("\"layerInstances\"")
}

pub(crate) fn read(input: &Input, options: &ReadOptions) -> Result<Imported, ReadError> {
    let project = Node::parse(input.text(), Format::Ldtk)?;
    let worlds = [&project].into_iter().chain(project.all("worlds"));
    let mut levels: Vec<&Node> = worlds.flat_map(|world| world.all("levels")).collect();
    if levels.is_empty() {
        // A level saved as a file of its own.
        levels.push(&project);
    }
    let (case, count) = (options.case.unwrap_or(1), levels.len() as u32);
    let level = *(levels.get((case as usize).wrapping_sub(1)))
        .ok_or(ReadError::NoSuchCase { case, count })?;
    let mut imported = match level.get("externalRelPath") {
        Some(path) if level.all("layerInstances").next().is_none() => {
            read_apart(path, &project, input, options)?
        }
        _ => read_level(level, &project, options)?,
    };
    imported.reading.other_mazes = count - 1;
    Ok(imported)
}

/// A level that the project keeps in another file.
fn read_apart(
    path: &str,
    project: &Node,
    input: &Input,
    options: &ReadOptions,
) -> Result<Imported, ReadError> {
    let name = base_name(path).to_owned();
    let Some(bytes) = (input.companion)(Companion::Named(path)) else {
        let choices = Vec::new();
        return Err(ReadError::MissingFile { name, choices });
    };
    let text = decode_text(&bytes);
    let level = Node::parse(&text, Format::Ldtk);
    let imported = level.and_then(|level| read_level(&level, project, options));
    imported.map_err(|error| match error {
        ReadError::Syntax { .. } | ReadError::Invalid { .. } => ReadError::BadCompanion { name },
        other => other,
    })
}

fn name<'a>(node: &'a Node) -> &'a str {
    (node.get("__identifier").or(node.get("identifier"))).unwrap_or_default()
}

fn read_level(level: &Node, project: &Node, options: &ReadOptions) -> Result<Imported, ReadError> {
    let grids: Vec<&Node> = (level.all("layerInstances"))
        .filter(|layer| layer.get("__type") == Some("IntGrid"))
        .collect();
    let names = layers::distinct(grids.iter().map(|grid| name(grid)));
    let mut likely: Vec<String> = names
        .iter()
        .filter(|name| says_wall(name))
        .cloned()
        .collect();
    if likely.is_empty() {
        let has_walls = |grid: &Node| {
            marks(grid, project)
                .values()
                .any(|&mark| mark == Mark::Wall)
        };
        let marked = names
            .iter()
            .zip(&grids)
            .take(64)
            .filter(|(_, grid)| has_walls(grid));
        likely.extend(marked.map(|(name, _)| name.clone()));
    }
    layers::read(&names, &likely, options, &|wanted, is_chosen| {
        let chosen: Vec<&Node> = layers::find(&names, wanted)?
            .iter()
            .map(|&at| grids[at])
            .collect();
        let marks = match chosen[..] {
            [grid] => marks(grid, project),
            _ => Marks::new(),
        };
        let names_its_walls = marks.values().any(|&mark| mark == Mark::Wall);
        let is_walls = says_wall(wanted) || is_chosen && !names_its_walls && !says_floor(wanted);
        let (width, cells) = stack(&chosen, project)?;
        let tiles = Tiles {
            format: Format::Ldtk,
            width,
            cells,
            marks: &marks,
            unmarked: if is_walls {
                Unmarked::Walls
            } else {
                Unmarked::Unknown
            },
        };
        let mut imported = tiles.read(options)?;
        place_ends(&mut imported, &entities(level, chosen[0]));
        Ok(imported)
    })
}

/// What the names of a layer's values say of them.
fn marks(grid: &Node, project: &Node) -> Marks {
    let mut definitions = project.all("defs").flat_map(|defs| defs.all("layers"));
    let definition = definitions.find(|definition| name(definition) == name(grid));
    let values = definition
        .into_iter()
        .flat_map(|layer| layer.all("intGridValues"));
    let mark = |(place, value): (u32, &Node)| {
        let wall = says_wall(name(value)).then_some(Mark::Wall);
        // In a layer of collisions, "ground" is what the player stands on.
        let is_floor =
            says_floor(name(value)) && !layers::says(name(value), "ground grass", "地面");
        let mark = wall.or(is_floor.then_some(Mark::Open))?;
        Some((value.number_if_any("value").unwrap_or(place), mark))
    };
    (1..).zip(values).filter_map(mark).collect()
}

/// The width and the values of some layers laid one on another.
fn stack(grids: &[&Node], project: &Node) -> Result<(usize, Vec<u32>), ReadError> {
    let size = |grid: &Node| Ok((grid.number("__cWid")?, grid.number("__cHei")?));
    let (width, height): (usize, usize) = size(grids[0])?;
    check_size(width, height)?;
    let values = |grid: &Node| {
        let list = grid.get("intGridCsv").unwrap_or_default();
        let values =
            tree::numbers(list, width * height).filter(|_| size(grid) == Ok((width, height)));
        values.ok_or_else(|| grid.invalid("intGridCsv"))
    };
    if let [only] = grids {
        return Ok((width, values(only)?));
    }
    let mut cells = Vec::new();
    for grid in grids {
        let (values, marks) = (values(grid)?, marks(grid, project));
        cells.resize(values.len(), EMPTY);
        for (cell, value) in cells.iter_mut().zip(values) {
            // Each layer numbers its values for itself, so its floor is left out here.
            if *cell == EMPTY && marks.get(&value) != Some(&Mark::Open) {
                *cell = value;
            }
        }
    }
    Ok((width, cells))
}

/// Each entity's name, and its place in the cells of a layer.
fn entities(level: &Node, grid: &Node) -> Vec<(String, [f64; 2])> {
    let cell_size = |layer: &Node| layer.number_if_any("__gridSize").unwrap_or(1.0);
    let (mut entities, unit) = (Vec::new(), cell_size(grid));
    for layer in level.all("layerInstances") {
        let scale = cell_size(layer) / unit;
        for entity in layer.all("entityInstances") {
            let cell = entity.get("__grid").and_then(|pair| tree::numbers(pair, 2));
            if let Some(&[x, y]) = cell.as_deref() {
                let centre = [x, y].map(|at| (f64::from(at) + 0.5) * scale);
                entities.push((name(entity).to_owned(), centre));
            }
        }
    }
    entities
}
