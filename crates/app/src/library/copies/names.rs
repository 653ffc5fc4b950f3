//! Whether two names are one player's.

use kibitz_chess::heading::Heading;

use super::Likeness;
use crate::library::search;

/// What sites and programs write where they know no name.
const NOBODY: [&str; 16] = [
    "anonymous",
    "anônimo",
    "guest",
    "nn",
    "n n",
    "unknown",
    "white",
    "black",
    "player",
    "opponent",
    "brancas",
    "pretas",
    "jogador",
    "adversário",
    "convidado",
    "desconhecido",
];

/// In lower case, with the given names first and no punctuation, so that "Carlsen, Magnus" is "magnus carlsen".
fn plain(name: &str) -> String {
    let name = name.to_lowercase();
    let (family, given) = name.split_once(',').unwrap_or((&name, ""));
    let parts = [given, family].into_iter().flat_map(|names| names.split([' ', ',', '.']));
    Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ")
}

/// `None` unless it names someone.
pub(super) fn someone(name: Option<&str>) -> Option<String> {
    name.map(plain).filter(|name| !name.is_empty() && !NOBODY.contains(&name.as_str()))
}

/// The players' normalised names, which are equal for two records that are certainly of one game.
pub fn players_key(heading: &Heading) -> String {
    [&heading.white, &heading.black]
        .map(|player| someone(player.name.as_deref()).unwrap_or_default())
        .join("\n")
}

/// Only the same name is certain. "M. Carlsen" and "Carlsen" may be Magnus Carlsen.
pub(super) fn likeness(one: Option<&str>, other: Option<&str>) -> Likeness {
    let (one, other) = match (someone(one), someone(other)) {
        (one, other) if one == other => return Likeness::Certain,
        (Some(one), Some(other)) => (search::fold(&one), search::fold(&other)),
        _ => return Likeness::Possible,
    };
    let (mut only_one, mut only_other) = (Vec::new(), Vec::from_iter(other.split(' ')));
    for part in one.split(' ') {
        match only_other.iter().position(|own| *own == part) {
            Some(index) => drop(only_other.remove(index)),
            None => only_one.push(part),
        }
    }
    let shares_a_part = only_one.len() < one.split(' ').count();
    let is_initial_of = |short: &str, long: &str| {
        short.chars().count() == 1 && short.starts_with(char::is_alphabetic) && long.starts_with(short)
    };
    let rest_fits = only_one
        .iter()
        .zip(&only_other)
        .all(|(one, other)| is_initial_of(one, other) || is_initial_of(other, one));
    if shares_a_part && rest_fits { Likeness::Possible } else { Likeness::Different }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_name_is_certain() {
        for (one, other, expected) in [
            ("Student 1", "Student 12", Likeness::Different),
            ("Anna A.", "Anna B.", Likeness::Different),
            ("Sam S.", "Sam Turner", Likeness::Different),
            ("Anna Muzychuk", "Mariya Muzychuk", Likeness::Different),
            ("Sam T.", "Sam Turner", Likeness::Possible),
            ("Carlsen, M.", "Magnus Carlsen", Likeness::Possible),
            ("Carlsen", "Magnus Carlsen", Likeness::Possible),
            ("Li Wei", "Wei Li", Likeness::Possible),
            ("Réti, Richard", "Richard Reti", Likeness::Possible),
            ("Anonymous", "Sam Turner", Likeness::Possible),
            ("Carlsen,Magnus", "magnus  carlsen", Likeness::Certain),
        ] {
            assert_eq!(
                [likeness(Some(one), Some(other)), likeness(Some(other), Some(one))],
                [expected; 2],
                "{one}, {other}"
            );
        }
    }
}
