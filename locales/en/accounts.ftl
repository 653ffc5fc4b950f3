online-site = Site
online-name = User name
online-fetching = Fetching games…
online-more = Load more
online-no-games = This player has no games to review yet.
online-skipped = { $count ->
    [1] 1 game was left out: it is another variant, was aborted or has no moves.
   *[other] { $count } games were left out: they are other variants, were aborted or have no moves.
}
online-needs-name = Chess.com gives out games only by player. Enter the user name of either player, and Kibitz will find this game.
online-player = A player's user name
online-every-month = Search every month
online-find = Find the game

speed-ultrabullet = UltraBullet
speed-bullet = Bullet
speed-blitz = Blitz
speed-rapid = Rapid
speed-classical = Classical
speed-daily = Daily
speed-correspondence = Correspondence
speed-daily-or-correspondence = Daily or correspondence
kind-aborted = Aborted
kind-computer = Against a computer

rating-scale = Scale of ratings
rating-automatic = That of my games
rating-chess-com = { $rating } on Chess.com
rating-fide = { $rating } FIDE

fetch-bad-name = A user name has only letters, digits, _ and -. Check the spelling.
fetch-unknown-user = { $site } has no such user. Check the spelling and the site.
fetch-withheld = This user exists, but { $site } would not list the games. Try again later, or paste a game's link or PGN.
fetch-no-such-game = { $site } has no game at that link. Check that you copied all of it.
fetch-not-where-expected = That game is not among this player's games of its time. Check the name, or search every month.
fetch-game-not-listed = That game is not among this player's. Check the name; a new game can take some hours to appear.
fetch-busy = { $site } has had too many requests. Wait a minute, then try again.
fetch-unreachable = { $site } could not be reached. You may be offline: check your connection and try again.
fetch-status = { $site } answered with an error (HTTP { $status }). Try again later.
fetch-bad-reply = The answer from { $site } could not be read. Try again later.
fetch-timed-out = { $site } took too long to answer. It or your connection may be slow: try again.
fetch-cut-off = The answer from { $site } broke off halfway. Check your connection and try again.
fetch-web-page = A web page came in place of the answer from { $site }. The site may be down for maintenance, or your network may want you to sign in. Try again later.
fetch-no-moves = { $site } lists that game without its moves. Open the game there, choose Share, then PGN, and paste that here.
fetch-missing-month = { $site } did not give out the games of { $month }, so those are missing. Try again later.
fetch-maybe-in-missing-month = That game is not among this player's that could be read, but { $site } did not give out the games of { $month }. Check the name, or try again later.

fetch-closed = That { $site } account is closed, and its games are no longer given out.
fetch-no-game-or-network = Either { $site } has no game at that link, or you are offline: the two look the same from here. Check the link and your connection.
fetch-bot-game = { $site } does not give out games against its bots. Open the game there, choose Share, then PGN, and paste that here.

account-heading = Accounts and profiles
account-followed = You follow
account-follow = Follow
account-unfollow = Stop following
account-unfollowed = No longer followed. Its games stay.
account-check = Look now
account-looking = Looking for new games…
account-not-looked-at = Games may be missing until you look for them.
account-up-to-date = Up to date as of { $time }.
account-found = { $count ->
    [0] The last look found no new game.
    [1] The last look found 1 new game.
   *[other] The last look found { $count } new games.
}
account-goes-back = Games from before { $time } are not fetched.
account-lag = Chess.com can take some hours to list a game.
account-whose = Whose account is this?
account-mine = Mine
account-theirs = { $name }'s
account-someone-elses = Someone else's
account-whose-unknown = Until you say, its games stay out of your results and insights.
account-whose-own = Its side of each game counts as this profile's.
account-whose-other = Its games are reviewed, and its side does not count as yours.
account-automatic = Look without asking me
account-automatic-hint = While this is on, Kibitz contacts { $site } whenever you open it or come back to it, when your connection returns, and again after a failure.
account-consent = This device will now ask { $site } for this name's latest 50 public games, and for the new ones each time you press Look now. { $site } sees the name and your network address. The games are reviewed here.

profile-heading = Profiles
profile-hint = For a coach or a parent: each profile has its own names, accounts, deck and insights. The games are shared.
profile-label = Profile
profile-first = Me
profile-new = A pupil's name
profile-add = Add a profile
profile-added = You are now in the profile of { $name }.
profile-remove = Remove the profile of { $name }
profile-removed = The profile of { $name } was removed. You can restore it later.
profile-removed-heading = Removed profiles
profile-removed-hint = Each comes back with its names, accounts, deck and history.
profile-restore = Restore the profile of { $name }
profile-forget-title = Delete this profile for good?
profile-forget-warning = The profile of { $name } can then no longer be restored, nor its accounts, deck and history. The games stay.
profile-forgotten = The profile of { $name } was deleted for good.
