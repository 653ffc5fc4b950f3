use kibitz_chess::{openings::Opening, ply::Ply, timeline::Timeline};
use kibitz_coach::{
    fact::Fact,
    summary::{Course, Decision, GameSummary, Lesson, Theory},
    theme::Theme,
};
use shakmaty::{Position, san::SanPlus};

use super::speech::{Speech, side};
use crate::{
    Words, msg,
    names::theme_text,
    text::{Text, say},
};

impl Words {
    /// Its sentences, each with the ply of the move that it names.
    pub fn summary(&self, timeline: &Timeline, summary: &GameSummary) -> Vec<(Ply, String)> {
        let numbered = |ply: Ply| {
            let position = timeline.position(ply);
            let san = self.san(SanPlus::from_move(position.clone(), timeline.move_at(ply)?));
            Some(Text::Plain(format!("{}{}{san}", position.fullmoves(), position.turn().fold_wb(".", "…"))))
        };
        let about = |ply: Ply, id: &str, more: &dyn Fn(&Speech) -> Option<(&'static str, Text)>| {
            let (position, played) = (timeline.position(ply), timeline.move_at(ply)?);
            let speech = Speech { words: self, position, played, mentions: None };
            let args = Vec::from_iter(
                [("move", numbered(ply)?), side(position.turn())].into_iter().chain(more(&speech)),
            );
            Some((ply, self.write(say(id, &args))))
        };
        let course = summary.course.and_then(|course| {
            let (id, since, ply) = match course {
                Course::LetSlip { won, slip } => (msg::SUMMARY_LET_SLIP, won, slip),
                Course::CameBack { lost, reprieve } => (msg::SUMMARY_CAME_BACK, lost, reprieve),
                Course::Converted(won) => (msg::SUMMARY_CONVERTED, won, won),
            };
            Some((
                ply,
                self.write(say(
                    id,
                    &[side(summary.side), ("since", numbered(since)?), ("move", numbered(ply)?)],
                )),
            ))
        });
        let plain = |ply: Ply, id: &str| about(ply, id, &|_| None);
        let of_fact =
            |ply: Ply, id: &str, fact: &Fact| about(ply, id, &|speech| Some(("clause", speech.clause(fact))));
        let in_opening = |ply: Ply, id: &str, opening: &Option<Opening>| {
            let name = opening.as_ref().map_or("none".to_owned(), |opening| self.opening_name(&opening.name));
            about(ply, id, &|_| Some(("opening", Text::plain(&name))))
        };
        let to_practise = |ply: Ply, id: &str, theme: Option<Theme>| {
            let theme = Vec::from_iter(theme.map(|theme| ("theme", theme_text(theme.key()))));
            about(ply, msg::SUMMARY_PRACTISE, &|_| Some(("skill", say(id, &theme))))
        };

        let theory = match &summary.theory {
            Theory::Left(ply, opening) => in_opening(*ply, msg::SUMMARY_LEFT, opening),
            Theory::Kept(ply, opening) => in_opening(*ply, msg::SUMMARY_KEPT, opening),
            Theory::Unknown => plain(Ply::START, msg::SUMMARY_UNKNOWN),
        };
        let decision = match &summary.decision {
            Decision::Error(ply, fact) => of_fact(*ply, msg::SUMMARY_ERROR, fact),
            Decision::Swing(ply, fact) => of_fact(*ply, msg::SUMMARY_SWING, fact),
            Decision::EarlyEnd(ply, early_end) => {
                about(*ply, msg::SUMMARY_EARLY_END, &|speech| Some(("clause", speech.early_end(early_end))))
            }
            Decision::Clean(ply) => plain(*ply, msg::SUMMARY_CLEAN),
        };
        let highlight =
            summary.highlight.as_ref().and_then(|(ply, fact)| of_fact(*ply, msg::SUMMARY_HIGHLIGHT, fact));
        let lesson = summary.lesson.and_then(|lesson| match lesson {
            Lesson::Prevent(ply, theme) => to_practise(ply, skill(theme, true), Some(theme)),
            Lesson::Find(ply, theme) => to_practise(ply, skill(theme, false), Some(theme)),
            Lesson::Precision(ply) => to_practise(ply, msg::SKILL_PRECISION, None),
            Lesson::KeepGoing(ply) => plain(ply, msg::SUMMARY_KEEP_GOING),
        });
        // The story is told in the order of the game.
        let mut story = Vec::from_iter([course, decision].into_iter().flatten());
        story.sort_by_key(|(ply, _)| *ply);
        Vec::from_iter(theory.into_iter().chain(story).chain(highlight).chain(lesson))
    }
}

fn skill(theme: Theme, was_allowed: bool) -> &'static str {
    match (theme, was_allowed) {
        (Theme::IgnoredThreat, _) => msg::SKILL_THREATS,
        (Theme::HangingPiece | Theme::UnequalExchange, true) => msg::SKILL_SAFETY,
        (Theme::HangingPiece | Theme::UnequalExchange | Theme::Capture, false) => msg::SKILL_CAPTURES,
        (Theme::Material, _) => msg::SKILL_FORCING,
        (Theme::Defence, false) => msg::SKILL_THREATS,
        (_, false) if theme.is_tactic() => msg::SKILL_TACTIC,
        (_, false) => msg::SKILL_FIND,
        (Theme::Threat | Theme::Check | Theme::Capture | Theme::Tempo, true) => msg::SKILL_PREVENT,
        (_, true) if theme.is_tactic() => msg::SKILL_PREVENT,
        (_, true) => msg::SKILL_IDEA,
    }
}
