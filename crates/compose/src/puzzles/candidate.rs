//! The moments of a game that may make a puzzle, by a quick search of every position.

use anyhow::Result;
use kibitz_app::practice::kind::Kind;
use kibitz_chess::{
    ply::Ply,
    score::Score,
    tactics::{self, exchange::capture_gain},
};
use kibitz_engines::engines::Engines;
use kibitz_review::engine::{evaluation::EngineLine, job::Job, limits::Limits};
use shakmaty::{Chess, Color, Move, Position};

use crate::self_play::SelfPlay;

const SCAN_DEPTH: u8 = 7;
const SCAN_NODES: u64 = 6000;
const SCAN_RUN: usize = 14;
/// In percent. Beyond this chance of winning, only a mate makes a puzzle.
const DECIDED: f64 = 84.0;
/// Earlier positions come again and again.
const FIRST_PLY: Ply = Ply(8);
pub const LONGEST_MATE: u16 = 5;
/// In points of win chance: what an error must give away.
pub const SWING: f64 = 20.0;
/// People distrust a capture that the model gives less than this.
const DISTRUSTED: f32 = 0.5;

pub struct Candidate {
    pub ply: Ply,
    pub kind: Kind,
    /// The move that the puzzle is also about: the model's error, or the capture in question.
    pub tempting: Option<Move>,
}

/// It wins material as far as the exchange on its square shows.
fn looks_free(position: &Chess, played: Move) -> bool {
    played.is_capture() && !played.is_promotion() && capture_gain(position, played) > 0
}

/// Mates are easy to come by, so few games are searched `to_the_end` once they are decided.
pub fn all(engine: &mut Engines, game: &SelfPlay, to_the_end: bool) -> Result<Vec<Candidate>> {
    let (timeline, mut scan) = (&game.timeline, Vec::new());
    for run in Vec::from_iter(timeline.position_plies().filter(|ply| *ply >= FIRST_PLY)).chunks(SCAN_RUN) {
        let limits = Limits::new(SCAN_DEPTH, 1).within(SCAN_NODES);
        let found = engine.search_deepest(Job::new(timeline, run.iter().rev().copied(), limits))?;
        let is_decided = |line: &EngineLine| {
            Color::ALL.into_iter().any(|side| line.score.win_chance(side).percent() > DECIDED)
        };
        let is_over = !to_the_end && found.iter().take(3).filter_map(|own| own.best()).all(is_decided);
        scan.extend(found);
        if is_over {
            break;
        }
    }
    let line = |ply: Ply| scan.iter().find(|found| found.ply == ply)?.best();
    let score = |ply: Ply| timeline.ending(ply).map(Score::Finished).or(line(ply).map(|line| line.score));
    let candidate = |ply: Ply| {
        let scores = [score(ply.checked_sub(1)?)?, score(ply)?, score(ply + 1)?];
        let (kind, tempting) = classify(game, ply, line(ply)?, scores)?;
        Some(Candidate { ply, kind, tempting })
    };
    Ok(timeline.move_plies().filter_map(candidate).collect())
}

/// `scores` are those before the opponent's last move, after it, and after the model's reply.
fn classify(
    game: &SelfPlay,
    ply: Ply,
    line: &EngineLine,
    scores: [Score; 3],
) -> Option<(Kind, Option<Move>)> {
    let (position, played) = (game.timeline.position(ply), game.timeline.move_at(ply)?);
    let (us, best, last) =
        (position.turn(), line.first_move(position)?, game.timeline.move_at(ply.checked_sub(1)?)?);
    let [earlier, now, after] = scores.map(|score| score.win_chance(us).percent());
    let errs = played != best && now - after >= SWING;
    let is_in_question = |capture: Move| {
        looks_free(position, capture)
            && !position.is_check()
            && !(last.is_capture() && last.to() == capture.to())
    };
    let is_distrusted = || {
        let share = game.policies[ply].iter().find(|(own, _)| *own == best).map_or(0.0, |(_, share)| *share);
        share < DISTRUSTED && !tactics::after(position, best).capture_moves().is_empty()
    };
    Some(match () {
        () if scores[1].mate_for(us).is_some_and(|moves| moves <= LONGEST_MATE) => {
            scores[0].mate_for(us).is_none().then_some((Kind::Mate, None))?
        }
        () if errs && now >= 40.0 && after < 35.0 && is_in_question(played) => (Kind::Capture, Some(played)),
        () if now >= 66.0 && earlier < 70.0 && now - earlier >= 0.8 * SWING => (Kind::Win, None),
        () if errs && earlier >= 70.0 && now >= 72.0 && after < 58.0 => (Kind::KeepWin, Some(played)),
        () if errs && now >= 40.0 && after < 32.0 && !position.is_check() => (Kind::Defend, Some(played)),
        () if earlier < 20.0 && (48.0..52.0).contains(&now) => (Kind::Draw, None),
        () if now >= 55.0 && now - after >= 12.0 && is_in_question(best) && is_distrusted() => {
            (Kind::Capture, Some(best))
        }
        () => return None,
    })
}
