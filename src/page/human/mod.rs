//! A game through human eyes. All of it is the model's estimate, and none of it reaches the review.

mod chart;
pub mod people;

use kibitz_app::{
    analysis::calls::{Foresee, Prospects},
    library::outline::Outline,
    sites::rating::Scale,
};
use kibitz_chess::ply::Ply;
use kibitz_human::{scene::Scene, situation::DEFAULT_RATING, survey::Remark};
use kibitz_pgn::tree::NodeId;
use leptos::{prelude::*, task::spawn_local};
use shakmaty::{ByColor, Color, Position};

use crate::{
    backend,
    memo::Memo,
    msg,
    ratings::{self, Pool},
    reactive::{answer_to, effect},
    settings,
    study::Study,
    words::words,
};

#[derive(Clone, Copy)]
pub struct Eyes {
    study: Study,
    /// That of the game's ratings or, if it gives none, the user's. `chosen` and `ratings` are in it.
    pool: Memo<Pool>,
    /// Takes the place of both players' ratings.
    chosen: RwSignal<Option<u16>>,
    ratings: Memo<ByColor<u16>>,
    /// Raised to ask again, after the model has failed to load.
    tries: RwSignal<u32>,
}

impl Eyes {
    pub fn new(study: Study) -> Eyes {
        let chosen = RwSignal::new(None);
        let (given, scale, speed) = study.tree.with_untracked(|tree| {
            let given = ByColor::new_with(|color| tree.tags().rating(color));
            let scale = given.white.or(given.black).map(|_| Scale::of(tree.tags()));
            (given, scale, Outline::speed(tree.tags(), tree.control()))
        });
        let pool = Memo::new(move |_| Pool { scale: scale.unwrap_or_else(ratings::own_scale), speed });
        Pool::provide(pool);
        let ratings = Memo::new(move |_| {
            let pool = pool.get();
            let usual = settings::with(|settings| settings.rating).map(|level| pool.rating(level));
            ByColor::new_with(|color| {
                let rating = chosen.get().or(given[color]).or(usual).or(given[!color]);
                pool.within_range(rating.unwrap_or_else(|| pool.rating(DEFAULT_RATING)))
            })
        });
        Eyes { study, pool, chosen, ratings, tries: RwSignal::new(0) }
    }

    fn choose(self, rating: u16) {
        self.chosen.set(Some(rating));
        let tree = self.study.tree.read_untracked();
        if Color::ALL.into_iter().any(|color| tree.tags().rating(color).is_none()) {
            let level = self.pool.get_untracked().level(rating);
            settings::change(|settings| settings.rating = Some(level));
        }
    }

    /// The ratings as the model takes them.
    fn levels(self) -> ByColor<u16> {
        self.ratings.get().map(|rating| self.pool.get().level(rating))
    }

    fn is_chess960(self) -> bool {
        self.study.tree.read_untracked().start().is_chess960()
    }

    /// `None` where the model has nothing to say.
    pub fn scene(self, at: NodeId) -> Option<Scene> {
        let tree = self.study.tree.read();
        let has_moves = !tree.node(at).position.legal_moves().is_empty();
        (has_moves && !self.is_chess960()).then(|| Scene::in_tree(&tree, at, self.levels()))
    }

    /// What players' habits add to the verdict on the board. It waits while the engines are `reviewing`.
    pub fn remark(self, reviewing: impl Fn() -> bool + Send + Sync + 'static) -> Signal<Option<String>> {
        let study = self.study;
        let scene = Memo::new(move |_| {
            let has_lesson =
                study.judging.verdict.read().as_ref().is_some_and(|verdict| verdict.class.is_notable());
            let before = study.tree.read().parent(study.at()).filter(|_| {
                has_lesson && study.game_ply().is_some() && !study.is_at_start() && !reviewing()
            })?;
            self.scene(before)
        });
        let forecast = answer_to(scene, async |scene| backend::ask(Foresee { scene }).await);
        Signal::derive(move || {
            let (id, share) =
                match forecast.read().as_ref()?.as_ref()?.remark(study.judging.verdict.read().as_ref()?)? {
                    Remark::CommonError(share) => (msg::REMARK_COMMON_ERROR, share),
                    Remark::HardToFind(share) => (msg::REMARK_HARD_TO_FIND, share),
                    Remark::EasyToFind(share) => (msg::REMARK_EASY_TO_FIND, share),
                    Remark::RareFind(share) => (msg::REMARK_RARE_FIND, share),
                };
            let mover = !study.with_node(|node| node.position.turn());
            let rating = ratings::rounded(self.ratings.get()[mover], ratings::STEP);
            Some(words().with(
                id,
                &[
                    ("share", share_text(share).into()),
                    ("rating", ratings::named(self.pool.get().scale, rating).into()),
                ],
            ))
        })
    }

    /// White's expected score in each position of the game, as they come. Empty until the review is done, and while the user has them off.
    pub fn chances(self) -> Signal<Vec<f32>> {
        let (line, round) = (RwSignal::new(Vec::new()), StoredValue::new(0));
        let is_wanted = Memo::new(move |_| {
            settings::with(|settings| settings.shows_chances) && self.study.review.read().report.is_some()
        });
        effect(move || {
            let (own, _, _) = (backend::fresh_number(), self.levels(), self.tries.get());
            round.set_value(own);
            line.set(Vec::new());
            is_wanted.get().then_some(())?;
            let tree = self.study.tree.read_untracked();
            let question = |ply: Ply| {
                let (at, score) = (tree.game_node(ply), self.study.review.read_untracked().point(ply)?.score);
                Some((tree.node(at).position.turn(), Prospects { scene: untrack(|| self.scene(at))?, score }))
            };
            let scenes: Vec<(Color, Prospects)> =
                Ply::START.until(tree.game_end() + 1).map_while(question).collect();
            // The model has nothing to say once no move is left.
            let result = tree
                .node(tree.game_node(Ply(scenes.len())))
                .position
                .outcome()
                .known()
                .filter(|_| scenes.len() == tree.game_plies());
            let last = result.map(|result| result.winner().map_or(0.5, |winner| winner.fold_wb(1.0, 0.0)));
            spawn_local(async move {
                for (turn, question) in scenes {
                    let outcome = backend::ask(question).await.filter(|_| round.try_get_value() == Some(own));
                    let Some(outcome) = outcome else { return };
                    line.write().push(turn.fold_wb(outcome, outcome.reversed()).points());
                }
                line.try_update(|line| line.extend(last));
            });
            Some(())
        });
        line.into()
    }
}

/// In whole percent, without rounding a possibility away.
fn share_text(share: f32) -> String {
    match (100.0 * share).round() as u32 {
        0 => "<1%".to_owned(),
        100.. => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}
