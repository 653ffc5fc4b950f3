//! A lesson's positions: one that shows the idea, and three to play. Its words are in `lessons.ftl`.

use std::collections::BTreeMap;

use kibitz_chess::game::start::Start;
use serde::{Deserialize, Serialize};

use super::Course;
use crate::{
    insights::{pages::set_goal, topic::Topic},
    practice::{exercise::Exercise, kind::Kind, log::Work, logbook},
    profiles::profile::ProfileId,
    puzzles::problem::{AT, Problem},
};

/// By topic.
pub fn problems() -> BTreeMap<String, Vec<Problem>> {
    serde_json::from_str(include_str!("../../data/lessons.json")).unwrap_or_default()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonRow {
    pub topic: Topic,
    /// That of its example.
    pub position: Start,
    pub is_done: bool,
}

/// The example comes first. A topic without a lesson has none.
pub(super) fn exercises(topic: &Topic) -> Vec<(Kind, Exercise)> {
    let own = problems().remove(&topic.to_string()).unwrap_or_default();
    own.iter().filter_map(|problem| Some((problem.kind, problem.exercise()?))).collect()
}

fn name(topic: &Topic) -> String {
    format!("lesson/{topic}")
}

fn example(all: &BTreeMap<String, Vec<Problem>>, topic: &Topic) -> Option<Start> {
    Some(all.get(&topic.to_string())?.first()?.timeline().position(AT).clone().into())
}

impl Course {
    pub(super) async fn lessons(&self, profile: &ProfileId) -> Vec<LessonRow> {
        let (log, all) = (self.logbook(profile).await, problems());
        let row = |topic: Topic| {
            Some(LessonRow {
                position: example(&all, &topic)?,
                is_done: !log.named(&name(&topic)).is_empty(),
                topic,
            })
        };
        Topic::taught().into_iter().filter_map(row).collect()
    }

    /// The topic becomes a goal, so that later games show whether it has got better.
    pub(super) async fn finish_lesson(&self, profile: &ProfileId, topic: &Topic) {
        if let Some(position) = example(&problems(), topic) {
            logbook::write(
                &self.store,
                logbook::key(profile, &name(topic)),
                &position,
                None,
                Work::Lesson(topic.to_string()),
            )
            .await;
            set_goal(&self.store, profile, topic, true).await;
        }
    }
}
