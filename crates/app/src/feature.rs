//! How a feature declares what the page can ask of it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_with::{As, Bytes};

use crate::runtime::changes::Changes;

/// A call of one feature, with the type of its reply.
pub trait Request {
    type Reply: DeserializeOwned;
    /// The feature's list that it is in.
    type List;

    fn listed(self) -> Self::List;
}

/// A call that only reads. A page follows it by asking again whenever a change touches it.
pub trait Query: Request + Clone {
    fn is_touched_by(&self, changes: &Changes) -> bool;
}

/// A reply on its way. Whoever made the call knows its type.
#[derive(Serialize, Deserialize)]
pub struct Answer(#[serde(with = "As::<Bytes>")] Vec<u8>);

impl Answer {
    pub(crate) fn new(reply: &impl Serialize) -> Answer {
        Answer(postcard::to_allocvec(reply).expect("every reply can be written"))
    }

    pub fn read<R: Request>(&self) -> R::Reply {
        postcard::from_bytes(&self.0).expect("the reply to that call")
    }
}

/// Declares a feature's calls: each with its fields, its reply, its handler and, for a query, what it follows.
///
/// The calls of the start page and of a first review are `at_start`. The code of those `on_demand` is fetched
/// when one is first made. Within an entry the feature and the call's fields are in scope.
///
/// - `answer` is the handler.
/// - `follows` says whether `changes` may have changed the answer.
/// - `saves_work`: the user would lose work if the tab closed before the answer.
/// - `is_slow`: it waits on the network, and ends if the page stops waiting.
macro_rules! calls {
    (|$feature:ident: $type:ty, $changes:ident| at_start { $($start:tt)* } on_demand { $($demand:tt)* }) => {
        $crate::feature::calls!(@list AtStart |$feature: $type, $changes| $($start)*);
        $crate::feature::calls!(@list OnDemand |$feature: $type, $changes| $($demand)*);
    };
    (@list $list:ident |$feature:ident: $type:ty, $changes:ident| $(
        $(#[$doc:meta])*
        $name:ident { $($(#[$attribute:meta])* $field:ident: $field_type:ty),* $(,)? } -> $reply:ty {
            answer: $answer:expr,
            $(follows: $follows:expr,)?
            $(saves_work: $saves_work:literal,)?
            $(is_slow: $is_slow:literal,)?
        }
    )*) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "a call is moved a few times and never stored")]
        pub enum $list { $($name($name)),* }

        impl $list {
            #[allow(unused_variables, reason = "a list may be empty")]
            pub(crate) async fn answer(self, $feature: &std::rc::Rc<$type>) -> $crate::feature::Answer {
                match self {
                    $($list::$name($name { $($field),* }) => {
                        let reply: $reply = $answer;
                        $crate::feature::Answer::new(&reply)
                    })*
                }
            }

            pub(crate) fn saves_work(&self) -> bool {
                match *self { $($list::$name(_) => false $(|| $saves_work)?,)* }
            }

            pub(crate) fn is_slow(&self) -> bool {
                match *self { $($list::$name(_) => false $(|| $is_slow)?,)* }
            }
        }

        $(
            $(#[$doc])*
            #[derive(Clone, serde::Serialize, serde::Deserialize)]
            pub struct $name { $($(#[$attribute])* pub $field: $field_type),* }

            impl $crate::feature::Request for $name {
                type Reply = $reply;
                type List = $list;

                fn listed(self) -> $list {
                    $list::$name(self)
                }
            }

            $crate::feature::calls!(@query $name { $($field)* } $changes $($follows)?);
        )*
    };
    (@query $name:ident { $($field:ident)* } $changes:ident) => {};
    (@query $name:ident { $($field:ident)* } $changes:ident $follows:expr) => {
        impl $crate::feature::Query for $name {
            #[allow(unused_variables, reason = "most queries follow the same whatever their fields")]
            fn is_touched_by(&self, $changes: &$crate::runtime::changes::Changes) -> bool {
                let $name { $($field),* } = self;
                $follows
            }
        }
    };
}

pub(crate) use calls;
