//! What a map's tilesets say of their tiles.

use crate::companion::base_name;
use crate::input::Input;
use crate::strict::layers::{says, says_cost, says_wall};
use crate::strict::tiles::{EMPTY, Mark, Marks, SHAPE};
use crate::strict::tree::{Node, TEXT};
use crate::table::{canonical, is_among};
use crate::{Companion, Format, ReadError, decode_text};
use std::collections::BTreeMap;

/// Otherwise a short map could have one long file read without end.
const MOST_FILES: usize = 256;

/// A cost that is 0, over 255 or not a whole number.
#[derive(PartialEq)]
pub(super) struct BadCost;

pub(super) struct Tilesets {
    /// By the numbers that the map's layers use.
    pub marks: Marks,
    /// The first tileset's file that is not at hand.
    pub missing: Option<String>,
}

impl Tilesets {
    pub fn read(map: &Node, input: &Input) -> Result<Self, ReadError> {
        let mut marks = Marks::new();
        let (mut missing, mut files) = (None, 0);
        let mut by_name = BTreeMap::new();
        for tileset in map.all("tileset tilesets") {
            let first = tileset.number("firstgid")?;
            let Some(path) = tileset.get("source") else {
                add_marks(tileset, first, &mut marks)?;
                continue;
            };
            files += 1;
            if files > MOST_FILES {
                return Err(tileset.invalid("source"));
            }
            let name = base_name(path).to_owned();
            let file = (input.companion)(Companion::Named(path));
            // A file found by its name alone must not stand for those of two folders.
            let (first_path, first_file) =
                (by_name.entry(name.to_lowercase())).or_insert_with(|| (path, file.clone()));
            match file.filter(|file| *first_path == path || first_file.as_ref() != Some(file)) {
                None => drop(missing.get_or_insert(name)),
                Some(bytes) => Node::parse(&decode_text(&bytes), Format::Tiled)
                    .and_then(|tileset| {
                        tileset.number::<u32>("tilewidth")?;
                        add_marks(&tileset, first, &mut marks)
                    })
                    .map_err(|_| ReadError::BadCompanion { name })?,
            }
        }
        marks.remove(&EMPTY);
        marks.insert(SHAPE, Mark::Wall);
        Ok(Self { marks, missing })
    }
}

fn add_marks(tileset: &Node, first: u32, marks: &mut Marks) -> Result<(), ReadError> {
    for node in tileset.all("tile tiles tileproperties") {
        // Before version 1.2, JSON had tiles under their numbers as keys.
        let listed = node.get("id").map(|id| (id, node));
        let keyed = node.children.iter().map(|tile| (&*tile.name, tile));
        for (id, tile) in listed.into_iter().chain(keyed) {
            let Some(number) = id.parse().ok().and_then(|id| first.checked_add(id)) else {
                continue;
            };
            let mut shapes = tile
                .all("objectgroup")
                .flat_map(|it| it.all("object objects"));
            let class = tile.get("class").or(tile.get("type")).unwrap_or_default();
            let is_solid = shapes.next().is_some() || says_wall(class);
            let stated = if node.name == "tileproperties" {
                greatest(pairs(tile))
            } else {
                mark(tile)
            };
            let stated = stated.map_err(|BadCost| tile.invalid("cost"))?;
            marks.extend(
                stated
                    .or(is_solid.then_some(Mark::Wall))
                    .map(|mark| (number, mark)),
            );
        }
    }
    Ok(())
}

fn pairs<'a>(node: &'a Node) -> Vec<(&'a str, &'a str)> {
    node.fields
        .iter()
        .map(|(key, value)| (&**key, &**value))
        .collect()
}

/// What the properties of a tile or a layer say of it.
pub(super) fn mark(owner: &Node) -> Result<Option<Mark>, BadCost> {
    let mut properties = Vec::new();
    for list in owner.all("properties") {
        // TMX has a list of them, JSON has them one by one, and old JSON has them as keys.
        for property in list.all("property").chain([list]) {
            match property.get("name") {
                Some(name) => {
                    properties.push((
                        name,
                        property.get("value").or(property.get(TEXT)).unwrap_or(""),
                    ));
                }
                None => properties.extend(pairs(property)),
            }
        }
    }
    greatest(properties)
}

fn greatest(properties: Vec<(&str, &str)>) -> Result<Option<Mark>, BadCost> {
    let mut greatest = None;
    for (name, value) in properties {
        let is_set = value.is_empty() || is_among(value, "true 1 yes");
        let is_flag = is_set || is_among(value, "false 0 no");
        let wall_if = |is_wall| Some(if is_wall { Mark::Wall } else { Mark::Open });
        let mark = if says_cost(name) {
            match canonical(value).parse::<i32>() {
                // Games write 0 both for what is free and for what cannot be entered.
                Ok(..=-1) => Some(Mark::Wall),
                Ok(cost @ 1..=255) => Some(Mark::Cost(cost as u8)),
                _ => return Err(BadCost),
            }
        } else if is_flag && says(name, "walkable passable traversable", "可通行 可行走") {
            wall_if(is_set == says(name, "not non no", "不"))
        } else if is_flag && says_wall(name) {
            wall_if(is_set)
        } else {
            None
        };
        greatest = greatest.max(mark);
    }
    Ok(greatest)
}
