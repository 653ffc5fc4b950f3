use anyhow::Result;
use kibitz_core::{analysis::Analysis, coach::Comment, game::Game, review::Review};

pub fn claims(_: &Game, _: &Analysis, _: &Review, _: usize, _: &Comment) -> Vec<Result<()>> {
    Vec::new()
}
