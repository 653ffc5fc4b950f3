//! Drives the core's pool with Node processes.

use std::{
    collections::{BTreeMap, VecDeque},
    io::{self, BufRead, BufReader, Read, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail};
use kibitz_chess::game::Game;
use kibitz_review::{
    analysis::plan::Analysis,
    engine::{build::Build, evaluation::Evaluation, job::Job},
    id::AnalysisKey,
    pool::{
        Pool,
        messages::{EngineId, Fault, Notice, Order},
    },
};

use crate::tablebase::tablebase;

const TICK: Duration = Duration::from_secs(1);
/// Of what Node says before it dies.
const LINES_KEPT: usize = 40;
const CHARACTERS_A_LINE: usize = 200;

pub struct Engines {
    pool: Pool,
    size: usize,
    node: PathBuf,
    /// The folders of the lite build and of the faster ones.
    lite: PathBuf,
    faster: Option<PathBuf>,
    processes: BTreeMap<EngineId, Process>,
    sender: Sender<(EngineId, Output)>,
    receiver: Receiver<(EngineId, Output)>,
    last_tick: Instant,
}

enum Output {
    Line(String),
    /// With what Node wrote to standard error.
    End(String),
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

    /// Like [`Engines::analyse`], taking only a few games at a time.
    pub fn analyse_each(
        &mut self,
        games: impl Iterator<Item = Game>,
        progress: impl FnMut(f64),
        deliver: impl FnMut(&Game, &Analysis) -> Result<()>,
    ) -> Result<()> {
        self.work_through(games, |game| Analysis::new(game, []), progress, deliver)
    }

    /// Like [`Engines::analyse`], going on from what `saved` has of each game.
    pub fn resume(
        &mut self,
        games: &[Game],
        saved: impl Fn(&Game) -> Analysis,
        progress: impl FnMut(f64),
        deliver: impl FnMut(&Game, &Analysis) -> Result<()>,
    ) -> Result<()> {
        self.work_through(games.iter().cloned(), saved, progress, deliver)
    }

    fn work_through(
        &mut self,
        mut games: impl Iterator<Item = Game>,
        saved: impl Fn(&Game) -> Analysis,
        mut progress: impl FnMut(f64),
        mut deliver: impl FnMut(&Game, &Analysis) -> Result<()>,
    ) -> Result<()> {
        let mut window = VecDeque::<(AnalysisKey, Game)>::new();
        for done in 0_u32.. {
            // A few games ahead keep every engine busy, and memory flat.
            for game in games.by_ref().take(self.size + 1 - window.len()) {
                let key = AnalysisKey::of(&game);
                if self.pool.queue().get(&key).is_none() {
                    self.pool.add(key.clone(), saved(&game));
                }
                window.push_back((key, game));
            }
            let Some((key, game)) = window.pop_front() else { break };
            // The searches may be those of an earlier game with these moves, whose other result called for fewer.
            if let Some(shared) = self.pool.queue().get(&key).filter(|shared| shared.is_complete()) {
                let own = Analysis::new(&game, shared.evaluations().by_pass());
                self.pool.remove(&key);
                self.pool.add(key.clone(), own);
            }
            while self.pool.queue().get(&key).is_some_and(|analysis| !analysis.is_complete()) {
                self.next_notices()?;
                let keys = window.iter().map(|(key, _)| key).chain([&key]);
                let queued = keys.filter_map(|key| self.pool.queue().get(key));
                progress(
                    f64::from(done) + queued.map(|analysis| analysis.progress().fraction()).sum::<f64>(),
                );
            }
            deliver(&game, self.pool.queue().get(&key).context("a queued game went missing")?)?;
            if window.iter().all(|(later, _)| *later != key) {
                self.pool.remove(&key);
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

    /// The last result of each of a job's searches.
    pub fn search_deepest(&mut self, job: Job) -> Result<Vec<Evaluation>> {
        let depths = self.search(job)?;
        let searches = depths.chunk_by(|one, next| one.ply == next.ply);
        Ok(searches.filter_map(|own| own.last().cloned()).collect())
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
                Ok((id, Output::Line(line))) => self.pool.receive(id, &line),
                Ok((id, Output::End(said))) => {
                    let said = if said.is_empty() { said } else { format!(". Node.js said:\n{said}") };
                    self.pool.fail(id, Fault::Crashed(format!("its process ended{said}")));
                }
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {}
            }
            if self.last_tick.elapsed() >= TICK {
                self.last_tick = Instant::now();
                self.pool.tick();
            }
        }
    }

    fn carry_out_orders(&mut self) -> Result<()> {
        if self.pool.lacks_tablebase() {
            self.pool.set_tablebase(tablebase()?);
        }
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
            .stderr(Stdio::piped())
            .spawn()
            .context("cannot start Node.js")?;
        let output = BufReader::new(child.stdout.take().context("the engine has no output")?);
        let (sender, errors) =
            (self.sender.clone(), child.stderr.take().context("the engine has no output")?);
        let said = thread::spawn(move || last_words(errors));
        thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send((id, Output::Line(line))))?;
            sender.send((id, Output::End(said.join().ok().and_then(Result::ok).unwrap_or_default())))
        });
        self.processes.insert(id, Process(child));
        Ok(())
    }
}

/// Node quotes the line that failed, which in a minified script is all of it.
fn last_words(errors: impl Read) -> io::Result<String> {
    let mut kept = VecDeque::new();
    for line in BufReader::new(errors).split(b'\n') {
        kept.push_back(String::from_iter(String::from_utf8_lossy(&line?).chars().take(CHARACTERS_A_LINE)));
        kept.drain(..kept.len().saturating_sub(LINES_KEPT));
    }
    Ok(Vec::from(kept).join("\n").trim().to_owned())
}
