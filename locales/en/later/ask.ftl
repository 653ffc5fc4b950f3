## Questions to the coach, and its answers

tab-ask = Ask
ask-threat = What is threatened?
ask-plans = What are the plans?
ask-why-not = Why not { $move }?
ask-piece = What does { $one } do?
ask-hint = Touch a piece to ask what it does, or make a move to ask why not.
ask-more = Another question…
ask-thinking = Looking…
ask-over = The game is over in this position.
ask-hidden = The coach is silent while the verdicts are hidden.
ask-no-answer = The coach has no answer to that here.
answer-in-check = The king is in check from { $one }, and that comes first.
answer-threat = With { $side } to move, the opponent { $clause }.
answer-no-threat = Nothing is threatened at once. With another move, { $side } would play { $move }.
answer-intention = Nothing is threatened at once. With another move, { $side } would play { $move }, which { $clause }.
answer-worse = There is better than { $move }.
answer-sound = There is nothing wrong with { $move }.
answer-plan = For { $side }:
answer-plan-wing = { $side } should play { $wing }.
answer-plan-none = The engine's lines show no clear plan for { $side }.
answer-formation = The engine's lines follow a main plan { $structure }: { $plan }.
answer-piece = { CAPITAL($one) } { $clause }.
duty-none = has no task for now
duty-in-danger = is in danger of being taken
duty-pinned-to = is pinned to { $one }
duty-pins = pins { $one } to { $other }
duty-guards-alone = is all that guards { $what }
duty-undeveloped = has yet to be developed
duty-attacks = attacks { $what }
duty-blockades = blockades { $one }
duty-is-passed = is a passed pawn
duty-holds-outpost = stands on an outpost, where no pawn can attack it
duty-holds-file = holds an open file
duty-guards = helps to guard { $what }
duty-shelters-king = shelters the king
duty-watches = watches the central square { $square }
duty-has-squares = { $count ->
    [0] has no safe square
    [one] has one safe square
   *[other] has { $count } safe squares
}
duty-goes-to = In the engine's line { $piece } goes on to { $square }.
answer-blow = { $side } needs no plan yet, and { $clause }.
