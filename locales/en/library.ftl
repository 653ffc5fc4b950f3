## The library, its bin and its queue

library-empty = The games that you review are kept here, on this device.
library-search = Search by player, opening, event, date, note or FEN
library-order = Sort by
library-delete = Delete
library-deleted = { $count ->
    [1] Game deleted. It is in the bin.
   *[other] { $count } games deleted. They are in the bin.
}
library-doubles = { $count ->
    [1] 1 game is here twice. Merging keeps all its notes and side lines.
   *[other] { $count } games are copies of others here. Merging keeps all their notes and side lines.
}
library-merge = Merge
library-merged = { $count ->
    [1] 1 copy was merged, and is in the bin.
   *[other] { $count } copies were merged, and are in the bin.
}
doubles-possible = { $count ->
    [1] 1 game may be a copy of another here.
   *[other] { $count } games may be copies of others here.
}
doubles-compare = Compare
doubles-title = One game or two?
doubles-hint = Each pair has the same moves. Merging keeps the first one's names and the notes of both, and the bin can undo it.
doubles-same = Merge them
doubles-different = Keep both
doubles-all-different = Keep all { $count } apart
doubles-unmerged = { $count ->
    [1] The merge was undone, and the copy is a game of its own.
   *[other] The merges were undone, and { $count } copies are games of their own.
}
bin-heading = Bin ({ $count })
bin-kept = A deleted game stays here for { $days } days, with its review and its cards.
bin-restore = Restore
bin-restore-all = Restore all { $count }
bin-restore-chosen = { $count ->
    [1] Restore the chosen game
   *[other] Restore the { $count } chosen
}
bin-merged = Merged into another game
bin-restored = { $count ->
    [1] Game restored.
   *[other] { $count } games restored.
}
bin-empty = Empty the bin
bin-empty-title = Empty the bin?
bin-empty-warning = { $count ->
    [1] 1 game will be deleted for good.
   *[other] { $count } games will be deleted for good.
}
bin-destroy = Delete for good
bin-destroyed = { $count ->
    [1] 1 game was deleted for good.
   *[other] { $count } games were deleted for good.
}
bin-no-room = The storage is too full to move anything to the bin.
library-queued = In the queue
library-unfinished = Unfinished
library-damaged = { $count ->
    [1] 1 stored game is damaged and cannot be shown.
   *[other] { $count } stored games are damaged and cannot be shown.
}
library-remove-damaged = Remove
order-added = Last added
order-date = Date played
order-accuracy = Accuracy
order-player = White's name
order-opening = Opening
queue-left = { $count ->
    [1] 1 game left to review
   *[other] { $count } games left to review
}
queue-unfinished = { $count ->
    [1] 1 review is unfinished
   *[other] { $count } reviews are unfinished
}
queue-stop = Stop
queue-finish = Finish
library-delete-one = Delete this game
library-none = No game matches. Try fewer words or filters.
library-selection = The chosen games
library-chosen = { $count ->
    [1] 1 game chosen
   *[other] { $count } games chosen
}
library-choose-all = Choose all { $count }
library-choose-none = Choose none
library-export = Export
library-exported = { $count ->
    [1] 1 game is in your downloads, as PGN.
   *[other] { $count } games are in your downloads, as PGN.
}
queue-pause = Pause
queue-paused = paused
queue-hours-left = { $count } h left

## Filters

filter-button = Filters
filter-clear = Clear the filters
filter-any = All
filter-player = Player
filter-result = Result
filter-colour = My colour
filter-speed = Speed
filter-from = Played from
filter-to = Played until
filter-period = Period
filter-last-days = Last { $count } days
filter-account = Account
filter-state = State
filter-reviewed = Reviewed
filter-sideless = My side is not known
filter-collection = Collection
filter-star = Stars
filter-starred = Starred

## What the user says of a game

mark-star = Star
mark-move = Move
mark-move-title = Move to a collection
mark-new-collection = New collection
mark-no-collection = Take out of any collection
mark-side = My side
mark-side-title = Which side was yours?
mark-neither = Neither
mark-by-name = Go by the names
mark-done = { $count ->
    [1] 1 game was changed.
   *[other] { $count } games were changed.
}
mark-claim-white = I played White: count this game as mine
mark-claim-black = I played Black: count this game as mine
library-everyone = Everyone's games
library-none-of-own = No game here is known to be this person's. Give the profile its names in Settings, or show everyone's games.
mark-star-game = Star this game
