//! The coach's themes beside those that the authors of the Strategic Test Suite gave its positions.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use kibitz_chess::{game::Game, ply::Ply};
use kibitz_coach::{
    coach::Coach,
    fact::{Comment, Fact},
    lines::CoachLines,
    purpose::Purpose,
    theme::Theme,
};
use kibitz_pgn::read::read_game;

use super::{listing, tally::Tally};
use crate::corpus;

/// The start of each suite's name. Recaptures and plain trades are left out.
const SUITES: [&str; 13] = [
    "Undermine",
    "Open Files",
    "Knight Outposts",
    "Square Vacancy",
    "Bishop vs Knight",
    "Offer of Simplification",
    "AKPC",
    "Advancement",
    "King Activity",
    "Center Control",
    "Pawn Play",
    "7th Rank",
    "AT",
];

fn names(comment: &Comment, suite: &str) -> bool {
    use Purpose::*;
    let has = |wanted: &[Theme]| comment.themes().iter().any(|theme| wanted.contains(theme));
    let does = |is_wanted: fn(&Purpose) -> bool| {
        comment
            .facts
            .iter()
            .any(|fact| matches!(fact, Fact::Does(purposes) if purposes.iter().any(is_wanted)))
    };
    match suite {
        "Undermine" => has(&[Theme::PawnBreak]),
        "Open Files" => has(&[Theme::OpenFile]),
        "Knight Outposts" => {
            has(&[Theme::Outpost])
                || does(|own| matches!(own, Centralises(_) | HeadsFor(..) | ImprovesWorst(_) | Activates(_)))
        }
        "Square Vacancy" => has(&[Theme::Outpost]),
        "Bishop vs Knight" => has(&[Theme::BishopPair]) || does(|own| matches!(own, TradesFor(..))),
        "Offer of Simplification" => does(|own| matches!(own, OffersTrade(_))),
        "AKPC" => has(&[Theme::Space, Theme::PawnBreak]) || does(|own| matches!(own, Storms(_))),
        "Advancement" => {
            has(&[Theme::Space, Theme::PawnBreak]) || does(|own| matches!(own, Storms(_) | PushesPasser(_)))
        }
        "King Activity" => has(&[Theme::ActiveKing, Theme::Opposition, Theme::KeySquares]),
        "Center Control" => has(&[Theme::Centre]) || does(|own| matches!(own, Centralises(_))),
        "Pawn Play" => has(&[Theme::Centre, Theme::PawnBreak]),
        "7th Rank" => has(&[Theme::SeventhRank]),
        _ => does(|own| matches!(own, AvoidsTrade(_))),
    }
}

fn ideas(comment: &Comment) -> usize {
    let count = |fact: &Fact| match fact {
        Fact::Does(purposes) => purposes.len(),
        Fact::Plays(_) | Fact::Offers(..) | Fact::Achieves(_) => 1,
        _ => 0,
    };
    comment.facts.iter().map(count).sum()
}

/// The authors' move as a game, with its suite.
fn read(row: &str) -> Option<Result<(&'static str, Game)>> {
    let (fen, rest) = row.split_once(" bm ")?;
    let (best, rest) = rest.split_once(';')?;
    let suite = SUITES
        .into_iter()
        .find(|suite| rest.split_once(") ").is_some_and(|(_, name)| name.starts_with(suite)))?;
    let reading = read_game(&format!("[FEN \"{fen} 0 25\"]\n\n{} *", best.split_whitespace().next()?), None);
    Some(reading.map(|reading| (suite, reading.game)).map_err(|bad| anyhow!("{row}: {:?}", bad.problem)))
}

/// On the file's even rows (`half` 0) or its odd ones. With `list`, each comment that misses the theme is printed.
pub fn check(data: &Path, half: usize, list: bool) -> Result<()> {
    let path = data.join("strategy/sts.epd");
    let text = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let (suites, games): (Vec<&str>, Vec<Game>) =
        text.lines().skip(half % 2).step_by(2).filter_map(read).collect::<Result<_>>()?;
    let (mut all, mut by_suite, mut most) = (Tally::default(), BTreeMap::<&str, Tally>::new(), 0);
    for ((suite, game), analysis) in suites.into_iter().zip(&games).zip(corpus::analyse(&games)?) {
        let (review, lines) = (analysis.review(), CoachLines::of(&analysis));
        let coach = Coach::new(game, &review, &lines);
        let comment = coach.comment(Ply::START).context("the review is incomplete")?;
        let is_named = names(&comment, suite);
        all.count(is_named);
        by_suite.entry(suite).or_default().count(is_named);
        most = most.max(ideas(&comment));
        if list && !is_named {
            println!("{suite}: {}", listing(&coach, Ply::START).unwrap_or_default());
        }
    }
    by_suite.iter().for_each(|(suite, tally)| println!("{suite:>24}: {tally}"));
    println!("comments that name the authors' theme: {all}");
    ensure!(most <= 2, "a comment has {most} ideas");
    Ok(())
}
