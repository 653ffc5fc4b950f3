//! Saying which encoding a file was read in, and reading it again in another.

use kibitz_app::import::files::{EncodingDoubt, Source};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Blob, File};

use super::Importer;
use crate::{
    memo::Memo,
    msg,
    words::{t, words},
};

/// Those that chess programs have written, by the names that the Encoding Standard gives them.
const OFFERED: [&str; 19] = [
    "windows-1252",
    "windows-1250",
    "ISO-8859-2",
    "windows-1251",
    "KOI8-R",
    "IBM866",
    "windows-1253",
    "windows-1254",
    "windows-1257",
    "windows-1255",
    "windows-1256",
    "windows-1258",
    "windows-874",
    "macintosh",
    "Shift_JIS",
    "GBK",
    "Big5",
    "EUC-KR",
    "UTF-8",
];

/// The files that were last read, while the letters of any are in doubt.
#[derive(Clone)]
pub(super) struct Doubted {
    pub files: Vec<Blob>,
    pub source: Source,
    pub doubts: Vec<EncodingDoubt>,
}

fn named(encoding: &str) -> String {
    words().with(msg::ENCODING_NAME, &[("encoding", encoding.into())])
}

#[component]
pub fn EncodingNotice() -> impl IntoView {
    let importer = Importer::get();
    let doubts =
        move || importer.doubted.read().as_ref().map(|doubted| doubted.doubts.clone()).unwrap_or_default();
    let notice = move |EncodingDoubt { file, encoding, .. }: EncodingDoubt| {
        let doubt = Memo::new(move |_| doubts().into_iter().find(|doubt| doubt.file == file));
        let taken = move || doubt.get().map(|doubt| doubt.encoding).unwrap_or_default();
        let name = move || Some(importer.doubted.read().as_ref()?.files.get(file)?.dyn_ref::<File>()?.name());
        let says = move || {
            words().with(
                msg::ENCODING_TAKEN,
                &[("file", name().unwrap_or_default().into()), ("encoding", named(&taken()).into())],
            )
        };
        let unlisted = Some(encoding).filter(|own| !OFFERED.contains(&own.as_str()));
        let option = move |own: String| {
            let (label, value) = (own.clone(), own.clone());
            view! { <option value=value prop:selected=move || taken() == own>{move || named(&label)}</option> }
        };
        view! {
            <div class="notice encoding">
                <p>{says}</p>
                <p class="samples" role="status">{move || doubt.get().map(|doubt| doubt.samples.join(", "))}</p>
                <label class="toolbar">
                    {t(msg::ENCODING_CHOOSE)}
                    <select class="field" on:change=move |event| _ = importer.read_again_as(file, event_target_value(&event))>
                        {unlisted.into_iter().chain(OFFERED.map(str::to_owned)).map(option).collect_view()}
                    </select>
                </label>
            </div>
        }
    };
    view! { <For each=doubts key=|doubt| doubt.file children=notice /> }
}

impl Importer {
    fn read_again_as(self, file: usize, encoding: String) -> Option<()> {
        let Doubted { files, mut source, .. } = self.doubted.get_untracked()?;
        if let Source::Files { encodings, .. } = &mut source {
            encodings.insert(file, encoding);
        }
        self.run(async move |ticket| self.count_games(ticket, &files, None, source).await.map(drop));
        Some(())
    }
}
