//! The reply that asks most of the player. In a drawn position an engine would as soon give its last pawn away.

use std::cmp::Reverse;

use kibitz_chess::{
    tactics::{after, exchange::best_capture_gain},
    timeline::{Timeline, position_key},
};
use kibitz_review::{
    engine::{
        evaluation::{EngineLine, Evaluation},
        job::Job,
        limits::Limits,
    },
    tablebase::{self, Outcome, Tablebase},
};
use shakmaty::{Chess, Color, Move, Position, Role};

use super::goal::Goal;

const TRY_DEPTH: u8 = 12;
const TRIES: u8 = 4;
/// In points of win chance: what a try may cost against the best move.
const MOST_RISKED: f64 = 6.0;
/// A pawn is pushed once so many plies have shown that waiting gets nowhere.
const PATIENCE: usize = 6;

/// `best` is the engine's line from the last position of `play`.
pub(super) async fn toughest(
    goal: Goal,
    play: &Timeline,
    tables: &Tablebase,
    best: &EngineLine,
    search: &mut impl AsyncFnMut(Job) -> Vec<Evaluation>,
) -> Option<Move> {
    let position = play.position(play.end());
    let solved = if tablebase::covers(position) { tables.moves(play, play.end()) } else { Vec::new() };
    match (goal, solved.first()) {
        (Goal::Win, Some((longest, _))) => longest.to_move(position).ok(),
        (Goal::Hold, Some((_, top))) => {
            let equals = solved
                .iter()
                .filter(|(_, outcome)| outcome == top)
                .flat_map(|(uci, _)| uci.to_move(position));
            equals.min_by_key(|played| {
                let next = after(position, *played);
                (
                    is_tame(play, *played),
                    safe_share(tables, &next),
                    Reverse(is_push(play, *played)),
                    kings_apart(&next),
                )
            })
        }
        (Goal::Win, None) => best.first_move(position),
        (Goal::Hold, None) => {
            let tries =
                Vec::from_iter(position.legal_moves().into_iter().filter(|played| !is_tame(play, *played)));
            let found = search(Job::exact(play, [play.end()], Limits::new(TRY_DEPTH, TRIES)).among(tries))
                .await
                .pop()?;
            let chance = |line: &EngineLine| line.score.win_chance(position.turn()).percent();
            let sound = found.lines.iter().filter(|line| chance(best) - chance(line) <= MOST_RISKED);
            let moves = sound.filter_map(|line| line.first_move(position));
            moves.min_by_key(|played| Reverse(is_push(play, *played))).or(best.first_move(position))
        }
    }
}

/// It ends the game, repeats a position or gives something away.
fn is_tame(play: &Timeline, played: Move) -> bool {
    let next = after(play.position(play.end()), played);
    let repeats = play.positions().iter().any(|earlier| position_key(earlier) == position_key(&next));
    let trades = next.capture_moves().iter().any(|capture| capture.to() == played.to());
    next.is_game_over() || repeats || trades || best_capture_gain(&next) > 0
}

fn is_push(play: &Timeline, played: Move) -> bool {
    played.role() == Role::Pawn && play.plies() >= PATIENCE
}

/// The percent of the mover's moves that do not lose.
fn safe_share(tables: &Tablebase, position: &Chess) -> usize {
    let moves = position.legal_moves();
    let is_safe =
        |played: &&Move| !matches!(tables.outcome(&after(position, **played)), Some(Outcome::Win(_)));
    100 * moves.iter().filter(is_safe).count() / moves.len().max(1)
}

fn kings_apart(position: &Chess) -> Option<u32> {
    Some(position.board().king_of(Color::White)?.distance(position.board().king_of(Color::Black)?))
}
