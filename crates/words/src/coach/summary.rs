use kibitz_core::{
    coach::{Decision, Fact, GameSummary, Lesson, Theme, Theory},
    openings::Opening,
    timeline::Timeline,
};
use shakmaty::Position;

use super::speech::Speech;
use crate::Words;

impl Words {
    /// Its sentences, each with the ply of the move that it names.
    pub fn summary(&self, timeline: &Timeline, summary: &GameSummary) -> Vec<(usize, String)> {
        let about = |ply: usize, id: &str, more: &dyn Fn(&Speech) -> Option<(&'static str, String)>| {
            let (position, played) = (timeline.position(ply), *timeline.moves().get(ply)?);
            let speech = Speech { words: self, position, played };
            let numbered = format!(
                "{}{}{}",
                position.fullmoves(),
                position.turn().fold_wb(".", "…"),
                speech.san(speech.uci())
            );
            let args: Vec<_> =
                [("move", numbered), speech.side(position.turn())].into_iter().chain(more(&speech)).collect();
            Some((ply, speech.say(id, &args)))
        };
        let plain = |ply: usize, id: &str| about(ply, id, &|_| None);
        let of_fact = |ply: usize, id: &str, fact: &Fact| {
            about(ply, id, &|speech| Some(("clause", speech.clause(fact))))
        };
        let in_opening = |ply: usize, id: &str, opening: &Option<Opening>| {
            let name = opening.as_ref().map(|opening| format!(" ({})", self.opening_name(&opening.name)));
            about(ply, id, &|_| Some(("opening", name.clone().unwrap_or_default())))
        };
        let to_practise = |ply: usize, id: &str, theme: Option<Theme>| {
            let theme = Vec::from_iter(theme.map(|theme| ("theme", self.theme_in_passing(theme))));
            about(ply, "summary-practise", &|speech| Some(("skill", speech.say(id, &theme))))
        };

        let theory = match &summary.theory {
            Theory::Left(ply, opening) => in_opening(*ply, "summary-left", opening),
            Theory::Kept(ply, opening) => in_opening(*ply, "summary-kept", opening),
            _ => plain(0, "summary-unknown"),
        };
        let decision = match &summary.decision {
            Decision::Error(ply, fact) => of_fact(*ply, "summary-error", fact),
            Decision::Swing(ply, fact) => of_fact(*ply, "summary-swing", fact),
            Decision::Parting(ply, parting) => {
                about(*ply, "summary-parting", &|speech| Some(("clause", speech.parting(parting))))
            }
            _ => plain(timeline.plies().saturating_sub(1), "summary-clean"),
        };
        let highlight =
            summary.highlight.as_ref().and_then(|(ply, fact)| of_fact(*ply, "summary-highlight", fact));
        let lesson = summary.lesson.and_then(|lesson| match lesson {
            Lesson::Prevent(ply, theme) => to_practise(ply, skill(theme, true), Some(theme)),
            Lesson::Find(ply, theme) => to_practise(ply, skill(theme, false), Some(theme)),
            Lesson::Precision(ply) => to_practise(ply, "skill-precision", None),
            Lesson::KeepGoing(ply) => plain(ply, "summary-keep-going"),
            _ => None,
        });
        [theory, decision, highlight, lesson].into_iter().flatten().collect()
    }
}

fn skill(theme: Theme, was_allowed: bool) -> &'static str {
    match (theme, was_allowed) {
        (Theme::IgnoredThreat, _) => "skill-threats",
        (Theme::HangingPiece | Theme::UnequalExchange, true) => "skill-safety",
        (Theme::HangingPiece | Theme::UnequalExchange | Theme::Capture, false) => "skill-captures",
        (Theme::Material, _) => "skill-forcing",
        (Theme::Defence, false) => "skill-threats",
        (_, false) if theme.is_tactic() => "skill-tactic",
        (_, false) => "skill-find",
        (Theme::Threat | Theme::Check | Theme::Capture | Theme::Tempo, true) => "skill-prevent",
        (_, true) if theme.is_tactic() => "skill-prevent",
        (_, true) => "skill-idea",
    }
}
