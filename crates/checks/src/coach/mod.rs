//! How many serious errors get a concrete reason, and whether each claim survives a replay of its line.
//!
//! The replay uses shakmaty alone, and none of the coach's own counting.

pub mod puzzles;

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use kibitz_core::{
    coach::{Angle, Payoff, Tactic},
    game::Game,
};
use kibitz_words::Words;
use shakmaty::{Chess, Color, EnPassantMode, Position, Role, fen::Fen, san::SanPlus};

use crate::corpus;

fn worth(role: Role) -> i32 {
    [1, 3, 3, 5, 9, 0][usize::from(role) - 1]
}

fn balance(position: &Chess, color: Color) -> i32 {
    position
        .board()
        .iter()
        .map(|(_, piece)| worth(piece.role) * if piece.color == color { 1 } else { -1 })
        .sum()
}

/// What the side to move can force by taking on `square`, trying every order of captures.
fn take_back(position: &Chess, square: shakmaty::Square) -> i32 {
    let gain = |capture: shakmaty::Move| {
        Some(worth(capture.capture()?) - take_back(&position.clone().play(capture).ok()?, square))
    };
    position
        .capture_moves()
        .into_iter()
        .filter(|capture| capture.to() == square)
        .filter_map(gain)
        .fold(0, i32::max)
}

fn replay(start: &Chess, tactic: &Tactic, winner: Color) -> Result<()> {
    let (mut end, mut last_square) = (start.clone(), None);
    for uci in &tactic.line {
        let played = uci.to_move(&end).context("an illegal move")?;
        last_square = Some(played.to());
        end.play_unchecked(played);
    }
    match &tactic.payoff {
        Payoff::Mate(moves) => {
            ensure!(end.is_checkmate() && end.turn() != winner, "no mate");
            ensure!((tactic.line.len() - tactic.first).div_ceil(2) == *moves, "the mate has another length");
        }
        Payoff::Stalemate => ensure!(end.is_stalemate(), "no stalemate"),
        Payoff::DeadMaterial => ensure!(end.is_insufficient_material(), "material enough"),
        Payoff::PerpetualCheck | Payoff::Repetition | Payoff::Edge(_) => {}
        Payoff::Material { .. } | Payoff::Promotion(_) => {
            ensure!(
                tactic.payoff.net() == Some(balance(&end, winner) - balance(start, winner)),
                "another balance"
            );
            ensure!(
                end.turn() == winner || last_square.is_none_or(|square| take_back(&end, square) == 0),
                "the exchange goes on"
            );
        }
    }
    Ok(())
}

/// With `list`, every comment is printed beside its position, to be read.
pub fn check(games: &[Game], list: bool) -> Result<()> {
    let (mut kinds, mut edges, mut claims, mut false_claims) = (BTreeMap::<_, usize>::new(), 0, 0, 0);
    for (game, analysis) in games.iter().zip(corpus::analyse(games)?) {
        let review = analysis.review();
        for (ply, (position, played)) in game.positions().iter().zip(game.moves()).enumerate() {
            let verdict = review.verdict(ply).context("the review is incomplete")?;
            let kind = verdict.reason.as_ref().map(|reason| reason.kind());
            if verdict.class.is_serious() {
                *kinds.entry(kind).or_default() += 1;
            }
            let place = format!(
                "{} | {}",
                Fen::from_position(position, EnPassantMode::Legal),
                SanPlus::from_move(position.clone(), played)
            );
            if let Some(remark) = Words::default().remark(position, verdict).filter(|_| list) {
                let spelt = |moves: &[shakmaty::uci::UciMove]| {
                    moves.iter().map(|uci| format!(" {uci}")).collect::<String>()
                };
                println!(
                    "{place} | {} | {remark} |{} |{}",
                    kind.unwrap_or("-"),
                    spelt(&verdict.played.moves),
                    spelt(&verdict.best.moves)
                );
            }
            let Some((reason, tactic)) =
                verdict.reason.as_ref().and_then(|reason| Some((reason, reason.tactic.as_ref()?)))
            else {
                continue;
            };
            let winner = if matches!(reason.angle, Angle::Allowed | Angle::Avoided) {
                !position.turn()
            } else {
                position.turn()
            };
            let is_edge = matches!(tactic.payoff, Payoff::Edge(_));
            edges += usize::from(is_edge && verdict.class.is_serious());
            claims += usize::from(matches!(tactic.payoff, Payoff::Mate(_)) || tactic.payoff.net().is_some());
            if let Err(fault) = replay(position, tactic, winner) {
                false_claims += 1;
                println!("FALSE: {place}: {fault}");
            }
        }
    }
    let (errors, vague) = (kinds.values().sum::<usize>(), kinds.remove(&None).unwrap_or(0));
    println!(
        "{}",
        kinds
            .iter()
            .map(|(kind, count)| format!("{} {count}", kind.unwrap_or_default()))
            .collect::<Vec<_>>()
            .join(", ")
    );
    println!(
        "concrete reasons: {} of {errors} Mistakes, Misses and Blunders ({:.1}%)",
        errors - vague,
        100.0 - 100.0 * vague as f64 / errors as f64
    );
    println!("of those, positional rather than tactical: {edges}");
    println!("material and mate claims confirmed by replay: {} of {claims}", claims - false_claims);
    ensure!(false_claims == 0, "a claim is false");
    Ok(())
}
