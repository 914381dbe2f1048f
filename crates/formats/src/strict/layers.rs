//! Which of a level's layers holds the walls.

use std::collections::BTreeSet;

use crate::table::is_among;
use crate::{Doubt, Imported, ReadError, ReadOptions};

/// The page reads the input once for each choice.
const MOST_CHOICES: usize = 24;
/// Up to this many likely layers are compared before anyone is asked.
const MOST_COMPARED: usize = 3;

/// The words of a name such as `Rooms/backWalls_2`, without its groups.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in name.rsplit('/').next().unwrap_or(name).chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// Whether a name has one of some words, singular or plural, or one of some Chinese ones.
pub(super) fn says(name: &str, english: &str, chinese: &str) -> bool {
    words(name).iter().any(|word| {
        is_among(word, english)
            || is_among(word.trim_end_matches('s'), english)
            || chinese.split(' ').any(|part| word.contains(part))
    })
}

pub(super) fn says_wall(name: &str) -> bool {
    let wall = "wall collision collide collider collidable obstacle block blocked blocking solid \
                barrier impassable unwalkable";
    let not_in_the_way = "no non not deco decor decoration shadow back background bg top \
                      sight light view vision bullet projectile";
    says(name, wall, "墙 牆 障碍 障礙 碰撞 阻挡 阻擋")
        && !says(name, not_in_the_way, "装饰 裝飾 背景 无 無 非")
        && !says_floor(name)
}

pub(super) fn says_floor(name: &str) -> bool {
    let floor = "floor ground path road walkable passable grass ladder";
    says(name, floor, "地板 地面 路")
}

/// Whether a property is the cost of moving onto a tile, and not, say, of building it.
pub(super) fn says_cost(name: &str) -> bool {
    let moving = "cost weight move movement moving walk walking travel path step terrain tile nav";
    says(name, "cost weight", "代价 代價 成本")
        && (words(name).iter()).all(|word| says(word, moving, "代价 代價 成本"))
}

/// A name for each layer that no other has.
pub(super) fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen = BTreeSet::from([""]);
    let distinct = |(place, name)| {
        if seen.insert(name) {
            name.to_owned()
        } else {
            format!("{name}#{place}")
        }
    };
    (1..).zip(names).map(distinct).collect()
}

/// The places of the layers that an option names: one, or several joined by `+`.
pub(super) fn find(names: &[String], wanted: &str) -> Result<Vec<usize>, ReadError> {
    let place = |wanted: &str| {
        let is_like = |name: &str| name.eq_ignore_ascii_case(wanted.trim());
        let mut alike = (0..names.len())
            .filter(|&at| is_like(&names[at]) || names[at].rsplit('/').next().is_some_and(is_like));
        let exact = names.iter().position(|name| name == wanted);
        exact.or(alike.next().filter(|_| alike.next().is_none()))
    };
    let places = place(wanted).map(|place| vec![place]);
    (places.or_else(|| wanted.split('+').map(place).collect())).ok_or_else(|| {
        ReadError::NoSuchLayer {
            layer: wanted.to_owned(),
            layers: names.iter().take(MOST_CHOICES).cloned().collect(),
        }
    })
}

/// The options that choose each layer, the likely ones first and, before them, all of those at once.
pub(super) fn choices(names: &[String], likely: &[String]) -> Vec<ReadOptions> {
    let (walls, others): (Vec<_>, Vec<_>) =
        (names.iter().take(MOST_CHOICES * 10).cloned()).partition(|name| likely.contains(name));
    let together = (walls.len() > 1).then(|| walls.join("+"));
    let layers = together
        .into_iter()
        .chain(likely.iter().cloned())
        .chain(others);
    let choice = |layer| ReadOptions {
        layer: Some(layer),
        ..ReadOptions::default()
    };
    layers.take(MOST_CHOICES).map(choice).collect()
}

/// Reads the layer that the options name, or else the likely or only one, or else asks. `read` is
/// told whether there is reason to think that the layer's tiles are walls.
pub(super) fn read(
    names: &[String],
    likely: &[String],
    options: &ReadOptions,
    read: &dyn Fn(&str, bool) -> Result<Imported, ReadError>,
) -> Result<Imported, ReadError> {
    let mut choices = choices(names, likely);
    let ask = || ReadError::Ambiguous {
        doubt: Doubt::Layer,
        choices: choices.clone(),
    };
    let (layer, mut imported) = match (&options.layer, likely, names) {
        (_, _, []) => return Err(ReadError::NoLayers),
        (Some(layer), ..) | (None, [layer], _) => (layer, read(layer, true)?),
        (None, [], [only]) => (only, read(only, false)?),
        (None, [first, rest @ ..], _) if likely.len() <= MOST_COMPARED => {
            let imported = read(first, true).map_err(|_| ask())?;
            let agrees =
                |other: &String| read(other, true).is_ok_and(|it| it.maze == imported.maze);
            if !rest.iter().all(agrees) {
                return Err(ask());
            }
            (first, imported)
        }
        _ => return Err(ask()),
    };
    choices.retain(|choice| choice.layer.as_ref() != Some(layer));
    imported.reading.alternatives = choices;
    imported.reading.layer = Some(layer.clone());
    Ok(imported)
}
