//! Drives the core's pool with Node processes.

use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use kibitz_core::{
    analysis::Analysis,
    engine::{Build, Evaluation, Job},
    game::Game,
    id::AnalysisKey,
    pool::{EngineId, Fault, Notice, Order, Pool},
};

const TICK: Duration = Duration::from_secs(1);

pub struct Engines {
    pool: Pool,
    size: usize,
    node: PathBuf,
    /// The folders of the lite build and of the faster ones.
    lite: PathBuf,
    faster: Option<PathBuf>,
    processes: BTreeMap<EngineId, Process>,
    /// A line of an engine's output, or `None` at its end.
    sender: Sender<(EngineId, Option<String>)>,
    receiver: Receiver<(EngineId, Option<String>)>,
    last_tick: Instant,
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Either fails only if the process has already gone.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Engines {
    /// Installs the engine if need be. Without `workers`, there is one for each core.
    pub fn new(workers: Option<usize>) -> Result<Engines> {
        Engines::with_builds(workers, &Build::ALL)
    }

    /// The first of `builds` that reproduces the known searches is used.
    pub fn with_builds(workers: Option<usize>, builds: &[Build]) -> Result<Engines> {
        let size = workers.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
        let node = which::which("node").context("the engine runs under Node.js, and `node` was not found")?;
        // Someone who is offline, and has only the lite build, can still review.
        let (lite, faster) = (kibitz_stockfish::install()?, kibitz_stockfish::install_faster().ok());
        let (sender, receiver) = mpsc::channel();
        let processes = BTreeMap::new();
        Ok(Engines {
            pool: Pool::with_builds(size, if faster.is_some() { builds } else { &[Build::Lite] }),
            size,
            node,
            lite,
            faster,
            processes,
            sender,
            receiver,
            last_tick: Instant::now(),
        })
    }

    /// Hands each game's complete analysis to `deliver`, in order. `progress` counts games.
    pub fn analyse(
        &mut self,
        games: &[Game],
        progress: impl FnMut(f64),
        deliver: impl FnMut(&Game, &Analysis) -> Result<()>,
    ) -> Result<()> {
        self.resume(games, |game| Analysis::new(game, []), progress, deliver)
    }

    /// Like [`Engines::analyse`], going on from what `saved` has of each game.
    pub fn resume(
        &mut self,
        games: &[Game],
        saved: impl Fn(&Game) -> Analysis,
        mut progress: impl FnMut(f64),
        mut deliver: impl FnMut(&Game, &Analysis) -> Result<()>,
    ) -> Result<()> {
        let keys: Vec<AnalysisKey> = games.iter().map(AnalysisKey::of).collect();
        for (index, (game, key)) in games.iter().zip(&keys).enumerate() {
            // A few games ahead keep every engine busy, and memory flat.
            let window = index..games.len().min(index + self.size + 1);
            for ahead in window.clone() {
                if self.pool.queue().get(&keys[ahead]).is_none() {
                    self.pool.add(keys[ahead].clone(), saved(&games[ahead]));
                }
            }
            while self.pool.queue().get(key).is_some_and(|analysis| !analysis.is_complete()) {
                self.next_notices()?;
                let queued = keys[window.clone()].iter().filter_map(|key| self.pool.queue().get(key));
                progress(index as f64 + queued.map(|analysis| analysis.progress().fraction()).sum::<f64>());
            }
            deliver(game, self.pool.queue().get(key).context("a queued game went missing")?)?;
            if !keys[index + 1..window.end].contains(key) {
                self.pool.remove(key);
            }
        }
        Ok(())
    }

    /// Makes a job's searches, and returns their results at each depth.
    pub fn search(&mut self, job: Job) -> Result<Vec<Evaluation>> {
        self.pool.search_briefly(job);
        loop {
            for notice in self.next_notices()? {
                if let Notice::ErrandDone(depths) = notice {
                    return Ok(depths);
                }
            }
        }
    }

    pub fn build(&self) -> Build {
        self.pool.build()
    }

    fn next_notices(&mut self) -> Result<Vec<Notice>> {
        loop {
            self.carry_out_orders()?;
            let notices = self.pool.take_notices();
            if let Some(Notice::Halted(fault)) =
                notices.iter().find(|notice| matches!(notice, Notice::Halted(_)))
            {
                bail!("{fault}");
            }
            if !notices.is_empty() {
                return Ok(notices);
            }
            match self.receiver.recv_timeout(TICK) {
                Ok((id, Some(line))) => self.pool.receive(id, &line),
                Ok((id, None)) => self.pool.fail(id, Fault::Crashed("its process ended".to_owned())),
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {}
            }
            if self.last_tick.elapsed() >= TICK {
                self.last_tick = Instant::now();
                self.pool.tick();
            }
        }
    }

    fn carry_out_orders(&mut self) -> Result<()> {
        for order in self.pool.take_orders() {
            match order {
                Order::Spawn(id) => self.spawn(id)?,
                Order::Send(id, text) => {
                    if let Some(stdin) =
                        self.processes.get_mut(&id).and_then(|process| process.0.stdin.as_mut())
                    {
                        // A dead engine is reported by the end of its output.
                        let _ = stdin.write_all(format!("{text}\n").as_bytes());
                    }
                }
                Order::Kill(id) => drop(self.processes.remove(&id)),
            }
        }
        Ok(())
    }

    fn spawn(&mut self, id: EngineId) -> Result<()> {
        let (mut node, build) = (Command::new(&self.node), self.build());
        match self.faster.as_ref().filter(|_| build != Build::Lite) {
            Some(folder) => (node.arg(folder.join(kibitz_stockfish::NODE_HOST)))
                .arg(format!("{}.js", build.file_stem()))
                .arg(self.lite.join(kibitz_stockfish::WASM)),
            None => node.arg(self.lite.join(kibitz_stockfish::SCRIPT)),
        };
        let mut child = node
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .context("cannot start Node.js")?;
        let output = BufReader::new(child.stdout.take().context("the engine has no output")?);
        let sender = self.sender.clone();
        thread::spawn(move || {
            let lines = output.lines().map_while(Result::ok).map(Some);
            lines.chain([None]).try_for_each(|line| sender.send((id, line)))
        });
        self.processes.insert(id, Process(child));
        Ok(())
    }
}
