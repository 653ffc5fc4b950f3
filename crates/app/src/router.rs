//! Takes each call to its feature. All of it is made from the list of features, and their lists of calls.

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use serde::{Deserialize, Serialize};

use crate::{
    feature::{Answer, Request},
    store::record::Schema,
};

#[derive(Serialize, Deserialize)]
pub enum Call {
    AtStart(AtStart),
    OnDemand(OnDemand),
    /// Ends the call of this number, if it is a slow one.
    Abandon(u32),
}

/// Any call that a feature has listed.
pub trait Ask: Request {
    fn into_call(self) -> Call;
}

impl<R: Request<List: Into<Call>>> Ask for R {
    fn into_call(self) -> Call {
        self.listed().into()
    }
}

macro_rules! features {
    ($($module:ident: $type:ident,)*) => {
        pub struct Features { $(pub(crate) $module: Rc<crate::$module::$type>),* }

        pub(crate) const SCHEMA: Schema = Schema(&[$(crate::$module::RECORDS),*]);

        features!(@list AtStart $($module: $type,)*);
        features!(@list OnDemand $($module: $type,)*);
    };
    (@list $list:ident $($module:ident: $type:ident,)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum $list { $($type(crate::$module::calls::$list)),* }

        $(impl From<crate::$module::calls::$list> for Call {
            fn from(call: crate::$module::calls::$list) -> Call {
                Call::$list($list::$type(call))
            }
        })*

        impl $list {
            pub fn answer(self, features: &Features) -> LocalBoxFuture<'_, Answer> {
                match self { $($list::$type(call) => Box::pin(call.answer(&features.$module)),)* }
            }

            fn saves_work(&self) -> bool {
                match self { $($list::$type(call) => call.saves_work(),)* }
            }

            fn is_slow(&self) -> bool {
                match self { $($list::$type(call) => call.is_slow(),)* }
            }
        }
    };
}

features! {
    accounts: Accounts,
    analysis: AnalysisBoard,
    backup: Backups,
    course: Course,
    endings: Endings,
    homework: Homework,
    import: Imports,
    insights: Insights,
    library: Library,
    openings: Openings,
    opponents: Opponents,
    play: Play,
    practice: Practice,
    profiles: Profiles,
    puzzles: Puzzles,
    repertoire: Repertoires,
    reviews: Reviews,
    sharing: Sharing,
    tab: Tab,
}

/// [`OnDemand::answer`]. Only this refers to the code of those calls, so a browser can fetch it later.
pub type OnDemandRouter = for<'a> fn(OnDemand, &'a Features) -> LocalBoxFuture<'a, Answer>;

impl Call {
    /// Whether work of the user's would be lost if the tab closed before the answer.
    pub fn saves_work(&self) -> bool {
        match self {
            Call::AtStart(call) => call.saves_work(),
            Call::OnDemand(call) => call.saves_work(),
            Call::Abandon(_) => false,
        }
    }

    pub(crate) fn is_slow(&self) -> bool {
        match self {
            Call::AtStart(call) => call.is_slow(),
            Call::OnDemand(call) => call.is_slow(),
            Call::Abandon(_) => false,
        }
    }
}
