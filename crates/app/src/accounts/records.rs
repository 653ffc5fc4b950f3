use super::{account::Account, check::Check};
use crate::{
    platform::database::Table,
    profiles::records::PROFILES,
    runtime::changes::Changes,
    store::record::{Owner, Record, records},
};

records! {
    /// By [`Account::key`].
    ACCOUNTS: String => Account = Record::new(Table::Accounts, "", Owner::Nobody);
    /// By the account's key.
    CHECKS: String => Check = Record::new(Table::Digests, "check/", Owner::Nobody);
}

/// Whether an account has changed, or its last look, or the profile that it belongs to.
pub(super) fn are_accounts_in(changes: &Changes) -> bool {
    ACCOUNTS.is_in(changes) || CHECKS.is_in(changes) || PROFILES.is_in(changes)
}
