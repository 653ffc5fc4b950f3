//! Gets the coach's comments on lines that are given in place of the engine's.
//!
//! A line is in SAN. Unless it ends the game, its last word is White's advantage in centipawns.

use kibitz_chess::{
    game::start::Start,
    ply::Ply,
    score::{Ending, Loss, Score},
    timeline::Timeline,
};
use kibitz_coach::{fact::Comment, lines::CoachLines};
use kibitz_review::{
    engine::evaluation::EngineLine,
    grading::{class::Class, grade::Verdict},
};
use serde_json::json;
use shakmaty::{CastlingMode, Chess, Move, Position, san::SanPlus, uci::UciMove};

/// Each with how the move came about, for the message of a failure.
pub type Comments = Vec<(&'static str, Comment)>;

/// A game up to the move that is commented on.
#[derive(Clone)]
pub struct Setting {
    game: Timeline,
    lines: CoachLines,
}

pub fn white(board: &str) -> Setting {
    Setting::new(&format!("{board} w - - 0 1"))
}

pub fn black(board: &str) -> Setting {
    Setting::new(&format!("{board} b - - 0 1"))
}

pub fn opening(sans: &str) -> Setting {
    Setting::new("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1").after(sans)
}

impl Setting {
    fn new(fen: &str) -> Setting {
        let start = Start::from_fen(fen, CastlingMode::Standard).expect("a legal position");
        Setting { game: Timeline::play(&start, []), lines: CoachLines::default() }
    }

    /// With what the engine would play if the side to move passed.
    pub fn facing(self, threat: &str) -> Setting {
        let passed = self.position().clone().swap_turn().expect("no check");
        let threat = line(&Timeline::play(&Start::from(passed), []), threat);
        let lines = json!({ "threats": { self.game.plies().to_string(): threat }, "acceptances": {} });
        Setting { lines: serde_json::from_value(lines).expect("the coach's lines"), ..self }
    }

    pub fn plays(&self, best: &str) -> Comments {
        vec![("played", self.comment(Class::Best, best, best))]
    }

    pub fn follows_book(&self, best: &str) -> Comments {
        vec![("a book move", self.comment(Class::Book, best, best))]
    }

    pub fn errs(&self, played: &str, best: &str) -> Comments {
        vec![("an error", self.comment(Class::Mistake, played, best))]
    }

    /// `shot` as played, and as missed by playing `idle`.
    pub fn finds(&self, shot: &str, idle: &str) -> Comments {
        [self.plays(shot), vec![("missed", self.comment(Class::Blunder, idle, shot))]].concat()
    }

    /// The rest of `line` as allowed by its first move in place of `safe`, then as played, then as missed.
    pub fn blunders(&self, line: &str, safe: &str, idle: &str) -> Comments {
        let (blunder, shot) = line.split_once(' ').expect("a move and its refutation");
        let allowed = vec![("allowed", self.comment(Class::Blunder, line, safe))];
        [allowed, self.after(blunder).finds(shot, idle)].concat()
    }

    fn position(&self) -> &Chess {
        self.game.position(self.game.end())
    }

    fn after(&self, sans: &str) -> Setting {
        Setting { game: extended(&self.game, sans), ..self.clone() }
    }

    fn comment(&self, class: Class, played: &str, best: &str) -> Comment {
        let game = extended(&self.game, played.split(' ').next().expect("a move"));
        let (mut played, best) = (line(&self.game, played), line(&self.game, best));
        let played_best = played == best;
        if let Some(ending) = game.ending(game.end()) {
            played.score = Score::Finished(ending);
        }
        let verdict =
            Verdict { class, loss: Loss::default(), best, played_best, played, second: None, cut_at: None };
        Comment::of(&game, self.game.end(), &verdict, &self.lines)
    }
}

fn extended(game: &Timeline, sans: &str) -> Timeline {
    sans.split_whitespace().fold(game.clone(), |game, san| game.followed_by(parse(&game, san)))
}

fn parse(game: &Timeline, san: &str) -> Move {
    let parsed = san.parse::<SanPlus>().expect("SAN").san;
    parsed.to_move(game.position(game.end())).unwrap_or_else(|_| panic!("{san} is not legal"))
}

fn line(game: &Timeline, text: &str) -> EngineLine {
    let scored = text.rsplit_once(' ').and_then(|(sans, score)| Some((sans, score.parse().ok()?)));
    let end = extended(game, scored.map_or(text, |(sans, _)| sans));
    let moves: Vec<_> = end.moves()[game.plies()..].iter().copied().map(UciMove::from_chess960).collect();
    let score = match (end.ending(Ply(end.plies())), scored) {
        (Some(Ending::Checkmate { winner }), _) => {
            Score::Mate { winner, moves: moves.len().div_ceil(2) as u16 }
        }
        (Some(_), _) => Score::Centipawns(0),
        (None, scored) => Score::Centipawns(scored.expect("a score").1),
    };
    EngineLine { score, moves }
}
