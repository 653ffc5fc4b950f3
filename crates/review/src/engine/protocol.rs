use std::mem;

use super::{
    build::{self, Build},
    evaluation::{EngineLine, Evaluation},
    info::Info,
    job::{Job, Search},
};
use crate::standard;

/// One engine's side of a UCI conversation.
///
/// The lite build crashes on a `go` sent before the last `bestmove`, and lets `position`
/// overtake a running search. So a new job waits here until the engine has fallen silent.
#[derive(Debug)]
pub struct Protocol {
    state: EngineState,
    next: Option<Job>,
    outbox: Vec<String>,
    unanswered_pings: usize,
    /// Its own jobs wait until it has reproduced the known searches.
    is_on_trial: bool,
    /// The number of lines that the engine was last asked for.
    lines: usize,
}

#[derive(Debug)]
enum EngineState {
    Loading,
    Idle,
    Clearing(Job),
    Searching(Progress),
    /// The answer on its way belongs to a job that nobody wants any more.
    Stopping,
    Broken,
}

#[derive(Debug)]
struct Progress {
    job: Job,
    done: Vec<Evaluation>,
    search: Search,
    most_nodes: u64,
    /// The deepest iteration whose lines have all arrived.
    latest: Option<Evaluation>,
    arriving: Vec<EngineLine>,
    arriving_depth: u8,
    nodes: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The current search finished another depth.
    Deepened(Evaluation),
    /// So many of the job's searches are done, with more to come.
    Searched(usize),
    Finished(Vec<Evaluation>),
    /// The engine can no longer be trusted and must be replaced.
    Failed(String),
}

impl Default for Protocol {
    fn default() -> Protocol {
        Protocol::new(Build::Lite)
    }
}

impl Protocol {
    pub(crate) fn new(build: Build) -> Protocol {
        let (outbox, is_on_trial) = (vec!["uci".to_owned()], build != Build::Lite);
        Protocol {
            state: EngineState::Loading,
            next: None,
            outbox,
            unanswered_pings: 0,
            is_on_trial,
            lines: 1,
        }
    }

    pub(crate) fn is_on_trial(&self) -> bool {
        self.is_on_trial
    }

    /// What must now be sent to the engine.
    pub fn take_commands(&mut self) -> Vec<String> {
        mem::take(&mut self.outbox)
    }

    pub fn is_loading(&self) -> bool {
        matches!(self.state, EngineState::Loading)
    }

    /// Whether the engine owes an answer, so that long silence means a fault.
    pub fn is_busy(&self) -> bool {
        !matches!(self.state, EngineState::Idle | EngineState::Broken)
    }

    /// Asks for a sign of life, which the engine gives even in the middle of a search.
    pub fn ping(&mut self) {
        if matches!(self.state, EngineState::Searching(_)) {
            self.unanswered_pings += 1;
            self.outbox.push("isready".to_owned());
        }
    }

    /// Replaces whatever job was running or waiting.
    pub fn start(&mut self, job: Job) {
        self.cancel();
        self.next = Some(job);
        self.start_next();
    }

    pub fn cancel(&mut self) {
        self.next = None;
        match self.state {
            _ if self.is_on_trial => {}
            EngineState::Searching(_) => {
                self.outbox.push("stop".to_owned());
                self.state = EngineState::Stopping;
            }
            EngineState::Clearing(_) => self.state = EngineState::Stopping,
            _ => {}
        }
    }

    pub fn receive(&mut self, text: &str) -> Option<Event> {
        match self.read(text)? {
            Event::Finished(found) if self.is_on_trial && build::passes_trial(&found) => {
                self.is_on_trial = false;
                self.start_next();
                None
            }
            Event::Finished(_) if self.is_on_trial => self.fail("it does not reproduce the known searches"),
            Event::Deepened(_) | Event::Searched(_) if self.is_on_trial => None,
            event => Some(event),
        }
    }

    fn read(&mut self, text: &str) -> Option<Event> {
        // After this the engine lives on, but searches some other position.
        if text.contains("CRITICAL ERROR") {
            return self.fail(text);
        }
        let word = text.split_ascii_whitespace().next()?;
        if word == "readyok" && self.unanswered_pings > 0 {
            self.unanswered_pings -= 1;
            return None;
        }
        match (mem::replace(&mut self.state, EngineState::Idle), word) {
            (EngineState::Loading, "uciok") => {
                self.outbox.push(format!("setoption name Hash value {}", standard::HASH_MEGABYTES));
                // Always on, so that castling has one spelling in every kind of game.
                self.outbox.push("setoption name UCI_Chess960 value true".to_owned());
                self.start_next();
            }
            (EngineState::Clearing(job), "readyok") => return self.search_on(job, Vec::new()),
            (EngineState::Searching(progress), "bestmove") => {
                let Progress { job, mut done, latest, nodes, .. } = progress;
                let Some(latest) = latest else { return self.fail("the search gave no line") };
                done.push(Evaluation { nodes, ..latest });
                return self.search_on(job, done);
            }
            (EngineState::Searching(mut progress), "info") => {
                let deepened = progress.read(text);
                self.state = EngineState::Searching(progress);
                return deepened.map(Event::Deepened);
            }
            (EngineState::Stopping, "bestmove" | "readyok") => self.start_next(),
            (EngineState::Stopping, "info") => {
                // A `stop` is lost when it overtakes its own `go`.
                self.outbox.push("stop".to_owned());
                self.state = EngineState::Stopping;
            }
            (state, _) => self.state = state,
        }
        None
    }

    fn start_next(&mut self) {
        if matches!(self.state, EngineState::Idle)
            && let Some(job) = self.is_on_trial.then(build::trial).or_else(|| self.next.take())
        {
            self.outbox.extend(["ucinewgame".to_owned(), "isready".to_owned()]);
            self.state = EngineState::Clearing(job);
        }
    }

    fn search_on(&mut self, mut job: Job, done: Vec<Evaluation>) -> Option<Event> {
        let count = done.len();
        let Some((search, most_nodes)) = job.next(&done) else {
            return Some(Event::Finished(job.results(done)));
        };
        if mem::replace(&mut self.lines, search.asked) != search.asked {
            self.outbox.push(format!("setoption name MultiPV value {}", search.asked));
        }
        self.outbox.extend([job.position_command(search), job.go_command(most_nodes)]);
        self.state = EngineState::Searching(Progress {
            job,
            done,
            search,
            most_nodes,
            latest: None,
            arriving: Vec::new(),
            arriving_depth: 0,
            nodes: 0,
        });
        (count > 0).then_some(Event::Searched(count))
    }

    fn fail(&mut self, cause: &str) -> Option<Event> {
        self.state = EngineState::Broken;
        Some(Event::Failed(cause.to_owned()))
    }
}

impl Progress {
    /// Only a full set of exact lines of one depth counts: a stopped search mixes depths.
    fn read(&mut self, text: &str) -> Option<Evaluation> {
        let search = self.search;
        let info = Info::parse(text, search.turn)?;
        self.nodes = info.nodes;
        // What the engine says on reaching its limit is of a depth that it has not finished.
        if info.nodes >= self.most_nodes && self.latest.is_some() {
            return None;
        }
        if info.rank == 1 {
            self.arriving.clear();
            self.arriving_depth = info.depth;
        }
        if info.depth == self.arriving_depth && info.rank == self.arriving.len() + 1 {
            self.arriving.extend(info.line);
        }
        if self.arriving.len() < search.lines {
            return None;
        }
        let lines = mem::take(&mut self.arriving);
        self.latest = Some(Evaluation { ply: search.ply, depth: info.depth, nodes: info.nodes, lines });
        self.latest.clone()
    }
}
