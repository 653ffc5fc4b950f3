use leptos::prelude::Effect;

/// An effect whose body may stop early with `?`.
pub fn effect<T>(mut run: impl FnMut() -> Option<T> + 'static) {
    Effect::new(move || drop(run()));
}
