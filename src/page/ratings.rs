//! Ratings as the user knows them. The human-move model, and so the opponent's level, keep to Lichess's scale.

use std::ops::RangeInclusive;

use kibitz_app::{
    library::calls::ViewScale,
    sites::{kibitz::OPPONENT, rating::Scale, site::Speed},
};
use kibitz_chess::{game::tags::Tags, heading::Player};
use kibitz_human::situation::RATINGS;
use leptos::prelude::*;
use shakmaty::Color;

use crate::{
    backend,
    follow::follow,
    memo::Memo,
    msg, profiles,
    reactive::effect,
    settings,
    words::{t, words},
};

pub const STEP: u16 = 100;

thread_local! {
    /// That of the profile's games.
    static USUAL: ArcRwSignal<Scale> = ArcRwSignal::default();
}

pub fn follow_library() {
    let is_wanted = Memo::new(|_| backend::is_awake() && settings::with(|settings| settings.scale.is_none()));
    let usual = follow(move || is_wanted.get().then(|| ViewScale { profile: profiles::id() })).value;
    effect(move || {
        let scale = usual.get()?;
        USUAL.with(|known| (known.get_untracked() != scale).then(|| known.set(scale)))
    });
}

/// Reads reactively.
pub fn own_scale() -> Scale {
    settings::with(|settings| settings.scale).unwrap_or_else(|| USUAL.with(ArcRwSignal::get))
}

/// The players among whom a rating holds.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pool {
    pub scale: Scale,
    pub speed: Option<Speed>,
}

impl Pool {
    /// The user's. A level of the opponent has one name at every speed. Reads reactively.
    pub fn own() -> Pool {
        Pool { scale: own_scale(), speed: None }
    }

    /// Makes it the pool of the sliders and charts within the calling component.
    pub fn provide(pool: Memo<Pool>) {
        provide_context(pool);
    }

    pub fn provided() -> Signal<Pool> {
        use_context::<Memo<Pool>>().map_or_else(Signal::default, Signal::from)
    }

    /// On Lichess's scale, and within what the model knows.
    pub fn level(self, rating: u16) -> u16 {
        self.scale.convert(rating, Scale::Lichess, self.speed).clamp(*RATINGS.start(), *RATINGS.end())
    }

    /// The way back, which is not exact to the point.
    pub fn rating(self, level: u16) -> u16 {
        let rating = Scale::Lichess.convert(level, self.scale, self.speed);
        if self.scale == Scale::Lichess { rating } else { rounded(rating, 5) }
    }

    /// The whole hundreds that the model knows.
    pub fn range(self) -> RangeInclusive<u16> {
        self.rating(*RATINGS.start()).next_multiple_of(STEP)..=self.rating(*RATINGS.end()) / STEP * STEP
    }

    pub fn within_range(self, rating: u16) -> u16 {
        rating.clamp(*self.range().start(), *self.range().end())
    }
}

/// The level of the opponent who stands in for a player of this game.
pub fn sparring_level(tags: &Tags, color: Color) -> Option<u16> {
    tags.rating(color).map(|rating| Pool { scale: Scale::of(tags), speed: None }.level(rating))
}

pub fn rounded(rating: u16, step: u16) -> u16 {
    rating.saturating_add(step / 2) / step * step
}

/// With the name of its scale, unless that is the model's own.
pub fn named(scale: Scale, rating: u16) -> String {
    let args = [("rating", rating.to_string().into())];
    match scale {
        Scale::Lichess => rating.to_string(),
        Scale::ChessCom => words().with(msg::RATING_CHESS_COM, &args),
        Scale::Fide => words().with(msg::RATING_FIDE, &args),
    }
}

/// The game's, except that the app's opponent is rated on the user's scale. Reads reactively.
pub fn shown(player: &Player) -> Option<u16> {
    let is_opponent = player.name.as_deref() == Some(OPPONENT);
    player.rating.map(|rating| if is_opponent { Pool::own().rating(rating) } else { rating })
}

#[component]
pub fn ScaleChoice() -> impl IntoView {
    let option = |own: Option<Scale>| {
        let name =
            move || own.map_or_else(|| words().get(msg::RATING_AUTOMATIC), |own| own.name().to_owned());
        view! { <option value=own.map_or("", Scale::name) prop:selected=move || settings::with(|settings| settings.scale == own)>{name}</option> }
    };
    let choose = |event| {
        let scale = Scale::ALL.into_iter().find(|scale| scale.name() == event_target_value(&event));
        settings::change(|settings| settings.scale = scale);
    };
    view! {
        <label class="labelled">
            <span>{t(msg::RATING_SCALE)}</span>
            <select class="field" on:change=choose>{option(None)}{Scale::ALL.map(Some).map(option)}</select>
        </label>
    }
}
