use super::{plan::Analysis, task::Task, urgency::Focus};
use crate::{engine::job::Job, id::AnalysisKey};

/// Games waiting for engines. When one has no run to give, the next one's keep the engines busy.
#[derive(Debug, Default)]
pub struct Queue {
    entries: Vec<QueuedAnalysis>,
}

#[derive(Debug)]
struct QueuedAnalysis {
    key: AnalysisKey,
    analysis: Analysis,
    focus: Focus,
}

/// A run that an engine has been given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub key: AnalysisKey,
    pub task: Task,
}

impl Queue {
    /// A game that is already queued keeps its place and its progress.
    pub fn push(&mut self, key: AnalysisKey, analysis: Analysis) {
        if self.get(&key).is_none() {
            self.entries.push(QueuedAnalysis { key, analysis, focus: Focus::default() });
        }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn get(&self, key: &AnalysisKey) -> Option<&Analysis> {
        self.entries.iter().find(|entry| entry.key == *key).map(|entry| &entry.analysis)
    }

    pub fn get_mut(&mut self, key: &AnalysisKey) -> Option<&mut Analysis> {
        self.entries.iter_mut().find(|entry| entry.key == *key).map(|entry| &mut entry.analysis)
    }

    pub fn remove(&mut self, key: &AnalysisKey) -> Option<Analysis> {
        let index = self.entries.iter().position(|entry| entry.key == *key)?;
        Some(self.entries.remove(index).analysis)
    }

    /// Puts the game, and the position that the user is looking at, first.
    pub fn focus(&mut self, key: &AnalysisKey, focus: Focus) {
        if let Some(analysis) = self.remove(key) {
            self.entries.insert(0, QueuedAnalysis { key: key.clone(), analysis, focus });
        }
    }

    pub fn take(&mut self) -> Option<(Assignment, Job)> {
        self.entries.iter_mut().find_map(|entry| {
            let (task, job) = entry.analysis.take(entry.focus)?;
            Some((Assignment { key: entry.key.clone(), task }, job))
        })
    }
}
