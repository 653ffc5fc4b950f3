//! One engine of the pool: its work, and whether it is still alive.

use super::messages::{EngineId, Fault, Ticket};
use crate::{
    analysis::queue::Assignment,
    engine::{
        build::Build,
        evaluation::Evaluation,
        job::Job,
        protocol::{Event, Protocol},
    },
    id::AnalysisKey,
};

/// All in ticks of one second.
const PING_AFTER: u32 = 3;
const SILENT_AFTER: u32 = 12;
const NO_START_AFTER: u32 = 20;
const RELEASE_AFTER: u32 = 30;

#[derive(Debug)]
pub(super) enum Work {
    Run(Assignment, Job),
    Urgent(Ticket, Job),
    /// With the depths finished so far.
    Brief(Job, Vec<Evaluation>),
}

impl Work {
    pub fn job(&self) -> &Job {
        let (Work::Run(_, job) | Work::Urgent(_, job) | Work::Brief(job, _)) = self;
        job
    }

    pub fn is_run_of(&self, key: &AnalysisKey) -> bool {
        matches!(self, Work::Run(run, _) if run.key == *key)
    }
}

pub(super) enum Health {
    Sound,
    Unneeded,
    Failed(Fault),
}

#[derive(Debug)]
pub(super) struct Slot {
    pub id: EngineId,
    pub protocol: Protocol,
    pub work: Option<Work>,
    quiet_ticks: u32,
}

impl Slot {
    pub fn new(id: EngineId, build: Build) -> Slot {
        Slot { id, protocol: Protocol::new(build), work: None, quiet_ticks: 0 }
    }

    pub fn start(&mut self, work: Work) {
        if !self.protocol.is_busy() {
            self.quiet_ticks = 0;
        }
        self.protocol.start(work.job().clone());
        self.work = Some(work);
    }

    pub fn cancel(&mut self) -> Option<Work> {
        self.protocol.cancel();
        self.work.take()
    }

    pub fn receive(&mut self, text: &str) -> Option<Event> {
        self.quiet_ticks = 0;
        self.protocol.receive(text)
    }

    pub fn tick(&mut self) -> Health {
        self.quiet_ticks += 1;
        match (self.protocol.is_loading(), self.protocol.is_busy(), self.quiet_ticks) {
            (true, _, NO_START_AFTER..) => Health::Failed(Fault::NoStart),
            (false, true, SILENT_AFTER..) => Health::Failed(Fault::Silent),
            (false, true, PING_AFTER) => {
                self.protocol.ping();
                Health::Sound
            }
            (false, false, RELEASE_AFTER..) => Health::Unneeded,
            _ => Health::Sound,
        }
    }
}
