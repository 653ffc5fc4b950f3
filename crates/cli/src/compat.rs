//! Released paths of items that have moved. They are aliases and wrappers, since `#[deprecated]` does nothing on a `pub use`.

#[doc(hidden)]
pub mod engines {
    use anyhow::Result;

    #[deprecated = "use `kibitz_engines::Engines`"]
    pub type Engines = kibitz_engines::Engines;

    #[deprecated = "use `kibitz_engines::in_parallel`"]
    pub fn in_parallel<T: Sync, R: Send>(
        items: &[T],
        work: impl Fn(&mut kibitz_engines::Engines, &T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        kibitz_engines::in_parallel(items, work)
    }
}

#[doc(hidden)]
pub mod predict {
    use std::io::{BufRead, Write};

    use anyhow::Result;
    use kibitz_core::timeline::Timeline;
    use kibitz_engines::Engines;
    use kibitz_human::{Model, Prediction, Situation};

    #[deprecated = "use `kibitz_engines::Question`"]
    pub type Question = kibitz_engines::Question;

    #[deprecated = "use `kibitz_engines::model`"]
    pub fn model() -> Result<Model> {
        kibitz_engines::model()
    }

    #[deprecated = "use `kibitz_engines::predict`"]
    pub fn predict(
        model: &Model,
        engine: &mut Engines,
        timeline: &Timeline,
        situation: Situation,
    ) -> Result<Prediction> {
        kibitz_engines::predict(model, engine, timeline, situation)
    }

    #[deprecated = "use `kibitz_cli::answers::answer_all`"]
    pub fn answer_all(input: impl BufRead, output: impl Write) -> Result<()> {
        crate::answers::answer_all(input, output)
    }
}
