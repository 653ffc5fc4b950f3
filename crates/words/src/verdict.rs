use kibitz_core::review::{Class, Verdict};
use shakmaty::{Chess, Color, san::SanPlus};

use crate::Words;

impl Words {
    pub fn class(&self, class: Class) -> String {
        self.get(&format!("class-{}", class.key()))
    }

    pub fn side(&self, color: Color) -> String {
        self.get(color.fold_wb("side-white", "side-black"))
    }

    /// The comment that an exported game carries on a notable move, played from `position`.
    pub fn remark(&self, position: &Chess, verdict: &Verdict) -> Option<String> {
        let class = self.class(verdict.class);
        match verdict.best.first_move(position) {
            Some(best) if verdict.class.is_error() => {
                let best = self.san(SanPlus::from_move(position.clone(), best));
                Some(format!("{class}. {}", self.with("verdict-best-was", &[("move", best.into())])))
            }
            _ => verdict.class.is_praise().then(|| format!("{class}.")),
        }
    }
}
