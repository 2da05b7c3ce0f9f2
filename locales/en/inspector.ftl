### The node inspector, What if, the number line and Compare.

inspector-hint = Select a skipped leaf to see why it can’t matter.
inspector-path = Path
inspector-what-if = What if?
inspector-window = The window
inspector-no-window = Only values between α and β can matter.
inspector-go-to = Show at step { $step }
inspector-set-to = Set to { $value }

## The parts of a node's label, as a screen reader hears it

role-leaf = leaf
role-chance = chance node
role-player = { $side } to move
node-probability = probability { $probability }
status-unread = unread
status-read = read
status-waiting = not reached
status-open = open
status-finished = finished
status-skipped = skipped
status-beyond = beyond the depth limit

## A node's story

# $kind is the cutoff's heading.
node-skipped = Skipped by the cutoff at { $node } ({ $kind }).
# Each origin is one of the next two messages.
node-entered = Entered with α = { $alpha } ({ $alpha_origin }) and β = { $beta } ({ $beta_origin }).
bound-set-at = set at { $setter }
bound-not-set = not set yet
node-exact = { own-node-first } is worth exactly { $value }.
node-beyond = { own-node-first } lies beyond the depth limit, so the search never sees it.
node-waiting = The search has not reached { $node } at this step.
node-unknown = The search knows nothing yet of what { own-node } is worth.
node-bounded = So far there is only a bound: { own-node } is worth { $worth }.
# $letter is α or β. $kept and $updated are its values.
node-both-readings = The test { $test } holds here. We test first, so { $letter } stays { $kept }. A book that updates first prints { $letter } = { $updated }.

## What if a leaf, $node, held another value? $is_same says whether the root's value is as it was.

what-if-box = Another value for { $node }
what-if-other = Another value
what-if-hidden = Show the hidden leaves to try another value here.
own-supposed = Searched again with { $node } = { $supposed }
own-root-worth =
    { $is_same ->
        [yes] { $root } is still worth { $value }
       *[no] { $root } is now worth { $value }
    }
what-if-searched = { own-supposed }.
what-if-same-so-far = { own-supposed }: every step so far is the same.
what-if-no-value = { own-supposed }: the search now meets a node that can’t be given a value.
what-if-out-of-bounds = No leaf can be { $supposed }: that lies outside the known bounds.
what-if-value = { own-supposed }: { own-root-worth }.
what-if-same-move = { own-supposed }: { own-root-worth }, by way of { $best }.
# $before is the move that was best.
what-if-other-move = { own-supposed }: { own-root-worth }, and the move changes from { $before } to { $best }.
what-if-tied = It is the first of several moves that are equally good.
what-if-why = The cutoff comes before { own-node } is read, and its argument never uses { own-node }.
leeway-any = { $side }’s move at the root stays { $best } whatever number { own-node } holds.
leeway-above =
    { $is_inclusive ->
        [yes] { $side }’s move at the root stays { $best } as long as { $node } ≥ { $limit }.
       *[no] { $side }’s move at the root stays { $best } as long as { $node } > { $limit }.
    }
leeway-below =
    { $is_inclusive ->
        [yes] { $side }’s move at the root stays { $best } as long as { $node } ≤ { $limit }.
       *[no] { $side }’s move at the root stays { $best } as long as { $node } < { $limit }.
    }
leeway-successor = Otherwise the move is { $option }.

## Where a value falls on the number line

lands-below = { $value } lands below α: outside the window.
lands-above = { $value } lands above β: outside the window.
lands-on-alpha = { $value } lands on α: at the window’s edge.
lands-on-beta = { $value } lands on β: at the window’s edge.
lands-inside = { $value } lands inside the window.

## What one of two searches has done so far. $search is its name.

own-leaves-read =
    { $read ->
        [one] { $read } leaf
       *[other] { $read } leaves
    }
standing-done = { $search } is done after { own-leaves-read }: { $root } is worth { $worth }.
standing-unknown = { $search } has read { own-leaves-read }, and has no value for { $root } yet.
standing-bounded = { $search } has read { own-leaves-read }, and knows that { $root } is worth { $worth }.
# A search that goes by the name of one of its settings.
named-search = “{ $setting }”
# $search is the name of the other search.
against = vs. { $search }
best-against-worst = Best vs. worst order

## Large games and real programs

role-stub =
    { $count ->
        [one] a move that is not searched
       *[other] { $count } moves that are not searched
    }
role-stand-pat = no capture
node-spared = The table has settled { $node }, so nothing below it is searched.
standing-pass = { $search } has read { own-leaves-read }, and is in its pass to depth { $depth }.
standing-move = It plays { $best }.
against-deeper = vs. one ply deeper
at-depth = Depth { $depth }
reckon-lines = Lines still open: { $ours } for { $max }, and { $theirs } for { $min }.
# $sum lists the pieces with their points.
reckon-material = { $side } has { $total } points: { $sum }.
reckon-difference =
    { $is_scaled ->
        [yes] { $ours } − { $theirs } = { $difference }, in hundredths of a win, so the estimate is { $value }.
       *[no] So the estimate is { $ours } − { $theirs } = { $difference }.
    }
