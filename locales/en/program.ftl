### Trees in whole programs. $text is the user's code, already in quotes.

notation-program = a program

## Notices. The words root, depth and algorithm, and their values, are the names of settings.

# $lines is such as 3–7, 12
program-lines =
    { $count ->
        [one] The tree was taken from line { $lines }.
       *[other] The tree was taken from lines { $lines }.
    } Nothing was run.
# $message is one of those below.
program-at-line = line { $line }: { $message }
program-starts-with-min = { $text } starts the search with MIN, so the root is a MIN node.
program-may-start-with-min = { $text } may mean that MIN moves first. If so, set root to min.
program-depth = { $text } may stop the search at depth { $depth }, above the leaves. If so, set depth to { $depth }.
program-first-leaves = { $text } seems to search only deep enough for the first { $count } numbers of the list, but all were read here. For the program’s answer, keep only those.
program-expectimax = { $text } averages where minimax lets MIN choose. For its answer, set algorithm to expectimax.
program-not-run = { $text } was not run. It may change this tree, or build another.
program-changed-after-search = { $text } changes the tree after it is searched. The tree was read with that change.
program-other-values = { $text } gives the same leaves other values, which were not used. To use them, remove the first ones.
program-branching = The search indexes this list as a tree with { $count } children at each node, so it was read that way.
program-no-min = The program’s expectimax has no MIN, so MAX moves again after each chance node.
program-placeholders = The values on inner nodes (0, −1 or an infinity) were taken for placeholders, and left out.
program-estimates = The values on inner nodes were kept as estimates, which count only at a depth limit.

## Why no tree was read

program-no-tree = This looks like a program, but no tree is written out in it, and nothing is run. Add the tree as a list, such as tree = [[3, 5], [2, 9]], or have the program print it, and paste that. To test the search itself, use “Check my code” under Practice.
program-computed = The tree depends on { $text }, and nothing is run. Have the program print the tree as nested lists, such as [[3, 5], [2, 9]], and paste that.
program-several-numbers = This leaf has several numbers. Keep only its value for MAX, or name it, as in value=3.
program-siblings = These nodes point at their siblings, which is not read. Write the tree as nested lists, such as [[3, 5], [2, 9]].
program-notebook = This looks like a Jupyter notebook. Copy the cell that holds the tree, and paste that.
program-other-language = This looks like a { $language } program. Trees are found in whole Python, Java, C, C++ and JavaScript files only. Paste just the list that holds the tree, such as [[3, 5], [2, 9]] or ((3 5) (2 9)).
