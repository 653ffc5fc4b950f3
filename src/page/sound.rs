//! Short synthesised sounds, so that there is nothing to download.

use kibitz_review::grading::class::Class;
use leptos::prelude::untrack;
use shakmaty::{Chess, Move, Position};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use self::Timbre::{Chime, Knock};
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

/// Its delay in seconds, its pitch in hertz, and how it sounds.
type Note = (f64, f32, Timbre);

#[derive(Clone, Copy, PartialEq)]
enum Timbre {
    /// Short and falling, as wood on wood.
    Knock,
    /// Quieter, longer and level.
    Chime,
}

/// Only a verdict that is worth a look has a sound of its own.
pub fn of_move(played: Move, reached: &Chess, class: Option<Class>) {
    play(match () {
        () if reached.is_check() => &[(0.0, 330.0, Knock), (0.07, 660.0, Knock)],
        () if played.is_capture() => &[(0.0, 420.0, Knock), (0.04, 250.0, Knock)],
        () if played.is_castle() => &[(0.0, 300.0, Knock), (0.09, 300.0, Knock)],
        () => &[(0.0, 300.0, Knock)],
    });
    play(match class {
        Some(Class::Brilliant | Class::Great) => &[(0.16, 784.0, Chime), (0.25, 1175.0, Chime)],
        Some(class) if class.is_serious() => &[(0.16, 311.0, Chime), (0.27, 233.0, Chime)],
        _ => &[],
    });
}

/// Of a game or a puzzle. `None` is a draw.
pub fn of_ending(is_won: Option<bool>) {
    play(match is_won {
        Some(true) => &[(0.2, 523.0, Chime), (0.3, 659.0, Chime), (0.4, 784.0, Chime)],
        Some(false) => &[(0.2, 392.0, Chime), (0.36, 311.0, Chime)],
        None => &[(0.2, 440.0, Chime), (0.36, 440.0, Chime)],
    });
}

fn play(notes: &[Note]) {
    if is_on() {
        // Silence is the only sensible answer to a device without sound.
        let _ = CONTEXT.with(|context| {
            context.as_ref().map(|context| notes.iter().try_for_each(|note| sound(context, *note)))
        });
    }
}

fn sound(context: &AudioContext, (delay, pitch, timbre): Note) -> Result<(), JsValue> {
    let (seconds, last_pitch, loudness) =
        if timbre == Knock { (0.08, pitch / 2.0, 0.25) } else { (0.3, pitch, 0.09) };
    // A context that was made before any gesture starts suspended.
    drop(context.resume()?);
    let (tone, volume, start) =
        (context.create_oscillator()?, context.create_gain()?, context.current_time() + delay);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency()
        .set_value_at_time(pitch, start)?
        .exponential_ramp_to_value_at_time(last_pitch, start + seconds)?;
    volume
        .gain()
        .set_value_at_time(loudness, start)?
        .exponential_ramp_to_value_at_time(0.001, start + seconds)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + seconds)
}
