//! Sharing engines between reviews and the searches that the user is waiting for.
//!
//! A [`Pool`] does no I/O. Its driver carries out its [`Order`]s, feeds it the engines' text, and
//! calls [`Pool::tick`] once a second.

pub mod messages;
pub mod size;
mod slot;

use std::{collections::VecDeque, mem};

use self::slot::{Health, Slot, Work};
use crate::{
    analysis::{plan::Analysis, queue::Queue, urgency::Focus},
    engine::{build::Build, evaluation::Evaluation, job::Job, protocol::Event},
    id::AnalysisKey,
    tablebase::Tablebase,
};
use messages::{EngineId, Fault, Notice, Order, Ticket};

#[derive(Debug)]
pub struct Pool {
    size: usize,
    /// Those that have not failed, the one in use first.
    builds: Vec<Build>,
    queue: Queue,
    slots: Vec<Slot>,
    /// An urgent search that has no engine yet.
    waiting: Option<(Ticket, Job)>,
    brief_searches: VecDeque<Job>,
    tablebase: Option<Tablebase>,
    has_met_ending: bool,
    /// Finished work whose results wait for the tablebase. Its engines go on with other work.
    held: Vec<(EngineId, Work, Vec<Evaluation>)>,
    spawned: u32,
    failures_in_a_row: usize,
    halted: bool,
    orders: Vec<Order>,
    notices: Vec<Notice>,
}

impl Pool {
    /// Of the lite build.
    pub fn new(size: usize) -> Pool {
        Pool::with_builds(size, &[Build::Lite])
    }

    /// Each build is used until it fails its trial or keeps crashing, and then the next one is.
    pub fn with_builds(size: usize, builds: &[Build]) -> Pool {
        Pool {
            size: size.max(1),
            builds: builds.to_vec(),
            queue: Queue::default(),
            slots: Vec::new(),
            waiting: None,
            brief_searches: VecDeque::new(),
            tablebase: None,
            has_met_ending: false,
            held: Vec::new(),
            spawned: 0,
            failures_in_a_row: 0,
            halted: false,
            orders: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub fn queue(&self) -> &Queue {
        &self.queue
    }

    /// Of the engines that it now orders.
    pub fn build(&self) -> Build {
        self.builds.first().copied().unwrap_or(Build::Lite)
    }

    pub fn has_engines(&self) -> bool {
        !self.slots.is_empty()
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        let mut orders = mem::take(&mut self.orders);
        for slot in &mut self.slots {
            orders.extend(slot.protocol.take_commands().into_iter().map(|text| Order::Send(slot.id, text)));
        }
        orders
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    /// Whether there is work whose results will wait for [`Pool::set_tablebase`].
    pub fn lacks_tablebase(&self) -> bool {
        self.has_met_ending && self.tablebase.is_none()
    }

    pub fn set_tablebase(&mut self, tablebase: Tablebase) {
        self.tablebase = Some(tablebase);
        for (id, work, found) in mem::take(&mut self.held) {
            self.finish(id, work, found);
        }
    }

    pub fn add(&mut self, key: AnalysisKey, analysis: Analysis) {
        self.has_met_ending |= analysis.needs_tablebase();
        self.queue.push(key, analysis);
        self.dispatch();
    }

    /// Adds a game that the user is looking at, or moves its focus.
    pub fn add_focused(&mut self, key: AnalysisKey, analysis: Analysis, focus: Focus) {
        self.has_met_ending |= analysis.needs_tablebase();
        self.queue.push(key.clone(), analysis);
        self.queue.focus(&key, focus);
        self.dispatch();
    }

    pub fn focus(&mut self, key: &AnalysisKey, focus: Focus) {
        self.queue.focus(key, focus);
    }

    /// Takes a game out, complete or not, and stops its runs.
    pub fn remove(&mut self, key: &AnalysisKey) -> Option<Analysis> {
        for index in 0..self.slots.len() {
            if self.slots[index].work.as_ref().is_some_and(|work| work.is_run_of(key)) {
                self.interrupt(index);
            }
        }
        self.held.retain(|(_, work, _)| !work.is_run_of(key));
        let analysis = self.queue.remove(key);
        self.dispatch();
        analysis
    }

    /// Takes several games out at once, so that none of them starts a run in another's place.
    pub fn remove_all<'a>(&mut self, keys: impl IntoIterator<Item = &'a AnalysisKey>) {
        let was_halted = mem::replace(&mut self.halted, true);
        keys.into_iter().for_each(|key| drop(self.remove(key)));
        self.halted = was_halted;
        self.dispatch();
    }

    /// Replaces the urgent search. It goes before any review, on one engine.
    pub fn search(&mut self, urgent: Option<(Ticket, Job)>) {
        if let Some(index) = self.urgent_slot() {
            self.interrupt(index);
        }
        self.held.retain(|(_, work, _)| !matches!(work, Work::Urgent(..)));
        self.waiting = urgent;
        self.dispatch();
    }

    /// Queues a brief search that nothing replaces. They go one at a time and in order, before all else.
    pub fn search_briefly(&mut self, job: Job) {
        self.brief_searches.push_back(job);
        self.dispatch();
    }

    /// Starts engines ahead of work that is about to come.
    pub fn warm(&mut self) {
        while !self.halted && self.slots.len() < self.size {
            self.spawn();
        }
    }

    pub fn receive(&mut self, id: EngineId, text: &str) {
        let Some(slot) = self.slots.iter_mut().find(|slot| slot.id == id) else { return };
        match (slot.receive(text), &mut slot.work) {
            (Some(Event::Failed(cause)), _) => self.fail(id, Fault::Crashed(cause)),
            (Some(Event::Deepened(found)), Some(Work::Urgent(ticket, job))) => {
                let corrected = job.corrected(found, self.tablebase.as_ref());
                self.notices.extend(corrected.map(|found| Notice::Deepened(*ticket, found)));
            }
            (Some(Event::Deepened(found)), Some(Work::Brief(_, depths))) => {
                depths.retain(|known| known.ply != found.ply || known.depth < found.depth);
                depths.push(found);
            }
            (Some(Event::Searched(count)), Some(Work::Run(run, _))) => {
                if let Some(analysis) = self.queue.get_mut(&run.key) {
                    analysis.note_progress(run.task, count);
                    self.notices.push(Notice::Progressed(run.key.clone()));
                }
            }
            (Some(Event::Finished(found)), _) => {
                if let Some(work) = slot.work.take() {
                    self.finish(id, work, found);
                }
            }
            _ => {}
        }
    }

    /// Replaces the engine and repeats its work, unless engines keep failing.
    pub fn fail(&mut self, id: EngineId, fault: Fault) {
        let Some(index) = self.slots.iter().position(|slot| slot.id == id) else { return };
        let was_on_trial = self.slots[index].protocol.is_on_trial();
        self.release(index);
        self.failures_in_a_row += 1;
        // One accident may take every engine with it.
        let keeps_failing = self.failures_in_a_row > self.size + 1;
        if (was_on_trial || keeps_failing) && self.builds.len() > 1 {
            self.take_next_build();
        } else if keeps_failing {
            self.halt();
            self.notices.push(Notice::Halted(fault));
        }
        self.dispatch();
    }

    /// Time is counted in ticks, which stop while the device sleeps.
    pub fn tick(&mut self) {
        let findings: Vec<_> = self.slots.iter_mut().map(|slot| (slot.id, slot.tick())).collect();
        for (id, health) in findings {
            match (health, self.slots.iter().position(|slot| slot.id == id)) {
                (Health::Failed(fault), _) => self.fail(id, fault),
                (Health::Unneeded, Some(index)) if self.slots[index].work.is_none() => self.release(index),
                _ => {}
            }
        }
    }

    /// Stops every engine. The work stays queued.
    pub fn halt(&mut self) {
        self.halted = true;
        while !self.slots.is_empty() {
            self.release(0);
        }
    }

    pub fn resume(&mut self) {
        self.halted = false;
        self.failures_in_a_row = 0;
        self.dispatch();
    }

    fn take_next_build(&mut self) {
        let engines = self.slots.len() + 1;
        self.builds.remove(0);
        self.failures_in_a_row = 0;
        while !self.slots.is_empty() {
            self.release(0);
        }
        // They may have been started ahead of work.
        (0..engines).for_each(|_| _ = self.spawn());
    }

    fn finish(&mut self, id: EngineId, work: Work, found: Vec<Evaluation>) {
        let results = if let Work::Brief(_, depths) = &work { depths } else { &found };
        let correct = |found: &Evaluation| work.job().corrected(found.clone(), self.tablebase.as_ref());
        let Some(found) = results.iter().map(correct).collect::<Option<Vec<_>>>() else {
            self.held.push((id, work, found));
            return self.dispatch();
        };
        match work {
            Work::Urgent(ticket, _) => self.notices.push(Notice::Answered(ticket, found)),
            Work::Brief(..) => self.notices.push(Notice::ErrandDone(found)),
            Work::Run(assignment, _) => {
                let analysis = self.queue.get_mut(&assignment.key);
                let Some(run) = analysis.and_then(|analysis| analysis.finish(assignment.task, found)) else {
                    return self.fail(id, Fault::Crashed("it answered with an illegal move".to_owned()));
                };
                self.notices.push(Notice::RunFinished(assignment.key, run));
            }
        }
        self.failures_in_a_row = 0;
        self.dispatch();
    }

    fn dispatch(&mut self) {
        if self.halted {
            return;
        }
        if !self.is_searching_briefly()
            && let Some(job) = self.brief_searches.pop_front()
        {
            self.start(Work::Brief(job, Vec::new()));
        }
        // A brief search is soon over, so the urgent search waits for its engine rather than take a second one's work.
        let may_start = !self.is_searching_briefly() || self.has_room();
        if let Some((ticket, job)) = self.waiting.take_if(|_| may_start) {
            self.start(Work::Urgent(ticket, job));
        }
        loop {
            let reviewing = self.slots.iter().filter(|slot| matches!(slot.work, Some(Work::Run(..)))).count();
            if reviewing >= self.size || !self.has_room() {
                return;
            }
            let Some((assignment, job)) = self.queue.take() else { return };
            self.start(Work::Run(assignment, job));
        }
    }

    fn start(&mut self, work: Work) {
        self.has_met_ending |= work.job().needs_tablebase();
        let index = self.make_room();
        self.slots[index].start(work);
    }

    /// A pool of one gets a second engine for urgent searches, or they could starve its review.
    fn capacity(&self) -> usize {
        self.size.max(2)
    }

    fn has_room(&self) -> bool {
        self.idle_slot().is_some() || self.slots.len() < self.capacity()
    }

    fn make_room(&mut self) -> usize {
        if self.has_room() {
            return self.idle_slot().unwrap_or_else(|| self.spawn());
        }
        // Always the same engine, so that the others never lose work.
        let index = self.urgent_slot().unwrap_or(self.slots.len() - 1);
        self.interrupt(index);
        index
    }

    fn is_searching_briefly(&self) -> bool {
        let running = self.slots.iter().filter_map(|slot| slot.work.as_ref());
        running.chain(self.held.iter().map(|(_, work, _)| work)).any(|work| matches!(work, Work::Brief(..)))
    }

    fn idle_slot(&self) -> Option<usize> {
        self.slots.iter().rposition(|slot| slot.work.is_none())
    }

    fn urgent_slot(&self) -> Option<usize> {
        self.slots.iter().position(|slot| matches!(slot.work, Some(Work::Urgent(..))))
    }

    fn spawn(&mut self) -> usize {
        self.spawned += 1;
        let id = EngineId(self.spawned);
        self.orders.push(Order::Spawn(id));
        self.slots.push(Slot::new(id, self.build()));
        self.slots.len() - 1
    }

    /// Hands the slot's work back, to be done again.
    fn interrupt(&mut self, index: usize) {
        match self.slots[index].cancel() {
            Some(Work::Urgent(ticket, job)) => self.waiting = Some((ticket, job)),
            Some(Work::Brief(job, _)) => self.brief_searches.push_front(job),
            Some(Work::Run(run, _)) => {
                if let Some(analysis) = self.queue.get_mut(&run.key) {
                    analysis.abandon(run.task);
                }
            }
            None => {}
        }
    }

    fn release(&mut self, index: usize) {
        self.interrupt(index);
        let id = self.slots.remove(index).id;
        self.orders.push(Order::Kill(id));
    }
}
