//! The whole lines behind a verdict: why the move got it, and what was best.

use kibitz_chess::{
    game::start::Start,
    ply::Ply,
    score::{Ending, Loss, Score},
    timeline::Timeline,
};
use kibitz_review::{
    engine::evaluation::EngineLine,
    grading::{class::Class, grade::Verdict},
};
use serde::{Deserialize, Serialize};
use shakmaty::uci::UciMove;

use crate::{
    alternatives::Alternatives,
    demonstration::{Demonstration, demonstrate},
    fact::{Comment, Fact},
    line_of_play::LineOfPlay,
    lines::CoachLines,
    mate::MatePattern,
    purpose::Purpose,
};

/// An engine's line grows unsure towards its end. Only a combination or a mate goes further.
const PLIES: usize = 10;

/// A line to step through, from the position before a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variation {
    pub line: Demonstration,
    /// What it shows, with the index of the move that the fact is about.
    pub point: Option<(usize, Fact)>,
    /// The better move, where passing it up is all that is wrong with the line's first.
    pub passed_up: Option<UciMove>,
    /// What each move does.
    pub captions: Vec<Fact>,
}

impl Variation {
    /// The line for its own sake, with what its first move achieves. Only the moves before `ply` are read.
    pub fn of(timeline: &Timeline, ply: Ply, line: &EngineLine) -> Variation {
        Variation::new(line, 0, achievement(timeline, ply, line, 0))
    }

    fn new(line: &EngineLine, index: usize, fact: Option<Fact>) -> Variation {
        let rest = EngineLine { score: line.score, moves: line.moves.iter().skip(index).copied().collect() };
        let Demonstration { moves: proof, key, squares, .. } = demonstrate(&rest, fact.as_ref());
        // The move that sets a combination off is the one to remember.
        let opening = fact.as_ref().and_then(Fact::combination).and_then(|found| found.motifs.first());
        let (key, squares) = opening.map_or((key, squares), |(index, motif)| {
            (*index, motif.pieces().iter().map(|piece| piece.square).collect())
        });
        let mut moves = line.moves.clone();
        if !rest.moves.starts_with(&proof) {
            moves.splice(index.min(moves.len()).., proof.iter().copied());
        }
        moves.truncate(PLIES.max(index + proof.len()));
        let key = (index + key).min(moves.len().saturating_sub(1));
        Variation {
            line: Demonstration { moves, score: line.score, key, squares },
            point: fact.map(|fact| (index, fact)),
            passed_up: None,
            captions: Vec::new(),
        }
    }

    fn captioned(self, timeline: &Timeline, ply: Ply) -> Variation {
        let line = EngineLine { score: self.line.score, moves: self.line.moves.clone() };
        let caption = |index: usize| {
            let play = LineOfPlay::new(timeline, ply, &line, timeline.turn(ply) ^ (index % 2 == 1));
            Some(match play.ending().filter(|_| index + 1 == play.len()) {
                Some(Ending::Checkmate { .. }) => Fact::Mates(MatePattern::of(play.before(index + 1))),
                Some(ending) => Fact::Draws(ending),
                // The next steps show what the engine expects.
                None => Fact::Does(Vec::from_iter(
                    Alternatives::scene(&play, index, None)?.main().into_iter().map(
                        |purpose| match purpose {
                            Purpose::Plans(piece, _) => Purpose::Moves(piece),
                            other => other,
                        },
                    ),
                )),
            })
        };
        Variation { captions: (0..line.moves.len()).map_while(caption).collect(), ..self }
    }

    /// The moves that its first player must find to make its point, with the replies between them.
    pub fn solution(&self) -> &[UciMove] {
        let plies = match self.point.as_ref().map(|(_, fact)| (fact, fact.combination())) {
            Some((Fact::Forgoes(outcome), _)) => outcome.line.len(),
            Some((Fact::Objection { found, .. }, _)) => found.line.len(),
            Some((_, Some(found))) if found.first == 0 => found.line.len(),
            _ => 1,
        };
        let ending_on_own_move = plies.min(self.line.moves.len()).saturating_sub(1) | 1;
        self.line.moves.get(..ending_on_own_move).unwrap_or_default()
    }
}

/// What the coach would say of move `index` of `line`, had it been played.
fn achievement(game: &Timeline, ply: Ply, line: &EngineLine, index: usize) -> Option<Fact> {
    let history = game.moves().iter().take(ply.index()).copied().map(UciMove::from_chess960);
    let moves = history.chain(line.moves.get(..=index)?.iter().copied());
    let (timeline, ply) =
        (Timeline::play(&Start::from(game.position(Ply::START).clone()), moves), ply + index);
    (timeline.end() == ply + 1).then_some(())?;
    let score = timeline.ending(ply + 1).map_or(line.score, Score::Finished);
    let own = EngineLine { score, moves: line.moves[index..].to_vec() };
    let verdict = Verdict {
        class: Class::Best,
        loss: Loss::NONE,
        best: own.clone(),
        played_best: true,
        played: own.clone(),
        second: None,
        cut_at: None,
    };
    let alternatives = Alternatives { timeline: &timeline, ply, best: &own, played: &own };
    let facts = alternatives.sound_comment(&verdict, &CoachLines::default()).facts;
    facts.iter().find(|fact| matches!(fact, Fact::Plays(_))).or(facts.first()).cloned()
}

impl Comment {
    /// What follows move `ply`, or for a move that alone avoids a loss, what follows the next best.
    pub fn why(&self, timeline: &Timeline, ply: Ply, verdict: &Verdict) -> Variation {
        let shows_why = |fact: &&Fact| match fact {
            Fact::Plays(_) | Fact::Offers(..) | Fact::Avoids(_) | Fact::CannotStop(_) | Fact::Achieves(_) => {
                true
            }
            _ => fact.is_refutation(),
        };
        let does = |fact: &&Fact| matches!(fact, Fact::Does(_) | Fact::Mates(_) | Fact::Forced);
        let variation = match self.facts.iter().find(shows_why).or_else(|| self.facts.iter().find(does)) {
            Some(fact @ Fact::Avoids(_)) => {
                Variation::new(verdict.second.as_ref().unwrap_or(&verdict.played), 0, Some(fact.clone()))
            }
            Some(fact) => Variation::new(&verdict.played, 0, Some(fact.clone())),
            None => {
                let reply = achievement(timeline, ply, &verdict.played, 1);
                let passed_up = self.reason().and(verdict.best.moves.first().copied());
                Variation {
                    passed_up,
                    ..Variation::new(&verdict.played, usize::from(reply.is_some()), reply)
                }
            }
        };
        variation.captioned(timeline, ply)
    }

    pub fn best(&self, timeline: &Timeline, ply: Ply, verdict: &Verdict) -> Variation {
        let is_best = verdict.best.moves.first() == verdict.played.moves.first();
        let is_about_it = |fact: &&Fact| match fact {
            Fact::Misses(_) | Fact::Neglects(..) | Fact::Forgoes(_) | Fact::Objection { .. } => true,
            Fact::Better(_, _, purposes) => !purposes.is_empty(),
            Fact::Plays(_) | Fact::Offers(..) | Fact::Does(_) => is_best,
            _ => false,
        };
        let facts = || self.facts.iter().filter(is_about_it);
        let own = Variation::of(timeline, ply, &verdict.best);
        let wins = matches!(own.point, Some((_, Fact::Plays(_))));
        // What the best move wins says more than what it does.
        let variation = match facts()
            .find(|fact| fact.combination().is_some())
            .or(facts().next().filter(|_| !wins || is_best))
        {
            Some(fact) => Variation::new(&verdict.best, 0, Some(fact.clone())),
            None => own,
        };
        variation.captioned(timeline, ply)
    }

    /// The blow that hangs over the board once the move is made, whichever side would strike it.
    pub fn threat(&self) -> Option<UciMove> {
        self.facts.iter().find_map(|fact| match fact {
            Fact::Allows(found) | Fact::CannotStop(found) => found.line.get(1).copied(),
            Fact::Invites(reply, _) => Some(*reply),
            Fact::Does(purposes) => purposes.iter().find_map(|purpose| match purpose {
                Purpose::Threatens(threat) => threat.line.first().copied(),
                _ => None,
            }),
            _ => None,
        })
    }
}
