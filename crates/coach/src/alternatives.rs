use kibitz_chess::{ply::Ply, timeline::Timeline};
use kibitz_review::engine::evaluation::EngineLine;
use shakmaty::{Color, uci::UciMove};

use crate::{
    combination::Combination, gain::Worth, line_of_play::LineOfPlay, lines::CoachLines,
    purpose::scene::Scene, threat,
};

/// The engine's view of one move. Every line starts from the position before it.
pub(crate) struct Alternatives<'a> {
    pub timeline: &'a Timeline,
    pub ply: Ply,
    pub best: &'a EngineLine,
    pub played: &'a EngineLine,
}

impl Alternatives<'_> {
    pub(super) fn mover(&self) -> Color {
        self.timeline.turn(self.ply)
    }

    pub(super) fn play(&self, line: &EngineLine, winner: Color) -> LineOfPlay {
        LineOfPlay::new(self.timeline, self.ply, line, winner)
    }

    pub(super) fn best_move(&self) -> Option<UciMove> {
        self.best.moves.first().copied()
    }

    /// What `line` gets `winner` that `otherwise` would not.
    pub(super) fn combination(
        &self,
        line: &EngineLine,
        otherwise: &EngineLine,
        winner: Color,
    ) -> Option<Combination> {
        Combination::compared(&self.play(line, winner), &self.play(otherwise, winner))
    }

    /// What the opponent threatened before the move.
    pub(super) fn threat_faced(&self, lines: &CoachLines) -> Option<Combination> {
        threat::against(self.timeline.position(self.ply), self.best.score, lines.threat(self.ply))
    }

    /// Move `index` of a line, with the threat that it makes: `null_move` is the engine's, if it was asked.
    pub(super) fn scene<'a>(
        play: &'a LineOfPlay,
        index: usize,
        null_move: Option<&EngineLine>,
    ) -> Option<Scene<'a>> {
        let mut scene = Scene::new(play, index)?;
        scene.makes = threat::against(play.before(index + 1), play.score, null_move);
        Some(scene)
    }

    /// The first move of a line of the mover's, with the threat that it answers if the line really escapes it.
    pub(super) fn answer<'a>(
        &self,
        play: &'a LineOfPlay,
        null_move: Option<&EngineLine>,
        lines: &CoachLines,
    ) -> Option<Scene<'a>> {
        let mut scene = Alternatives::scene(play, 0, null_move)?;
        let line = EngineLine { score: play.score, moves: play.shown(play.len()) };
        let suffered = Combination::outright(&self.play(&line, !self.mover()))
            .map_or(Worth::NOTHING, |found| found.gain.worth());
        scene.faces = self.threat_faced(lines).filter(|threat| suffered < threat.gain.worth());
        scene.intention = lines.threat(self.ply).and_then(|line| line.moves.first().copied());
        Some(scene)
    }
}
