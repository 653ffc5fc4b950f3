//! Short synthesised knocks, so that there is nothing to download.

use leptos::prelude::untrack;
use shakmaty::{Chess, Move, Position};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use crate::settings;

thread_local! {
    static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
}

fn is_on() -> bool {
    !untrack(|| settings::with(|settings| settings.muted))
}

/// Opening the audio device can block the page for a tenth of a second, which the first move must not wait for.
pub fn prepare() {
    if is_on() {
        CONTEXT.with(|_| ());
    }
}

pub fn of_move(played: Move, reached: &Chess) {
    // Each note's delay in seconds, and its pitch in hertz.
    let notes: &[(f64, f32)] = match () {
        () if reached.is_check() => &[(0.0, 330.0), (0.07, 660.0)],
        () if played.is_capture() => &[(0.0, 420.0), (0.04, 250.0)],
        () if played.is_castle() => &[(0.0, 300.0), (0.09, 300.0)],
        () => &[(0.0, 300.0)],
    };
    if is_on() {
        // Silence is the only sensible answer to a device without sound.
        let _ = CONTEXT.with(|context| {
            context.as_ref().map(|context| notes.iter().try_for_each(|note| knock(context, *note)))
        });
    }
}

fn knock(context: &AudioContext, (delay, pitch): (f64, f32)) -> Result<(), JsValue> {
    const SECONDS: f64 = 0.08;
    // A context that was made before any gesture starts suspended.
    drop(context.resume()?);
    let (tone, volume, start) =
        (context.create_oscillator()?, context.create_gain()?, context.current_time() + delay);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency()
        .set_value_at_time(pitch, start)?
        .exponential_ramp_to_value_at_time(pitch / 2.0, start + SECONDS)?;
    volume
        .gain()
        .set_value_at_time(0.25, start)?
        .exponential_ramp_to_value_at_time(0.001, start + SECONDS)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + SECONDS)
}
