use kibitz_review::grading::Class;
use shakmaty::Color;

use crate::{Words, msg};

impl Words {
    pub fn class(&self, class: Class) -> String {
        self.get(&format!("class-{}", class.key()))
    }

    pub fn side(&self, color: Color) -> String {
        self.get(color.fold_wb(msg::SIDE_WHITE, msg::SIDE_BLACK))
    }
}
