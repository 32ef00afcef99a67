# Looks the answer up. Each stretch of piles has a table, and a lookup in the solver.

#@ part tables

$tables
#@ include open_solver
$lookups
#@ if always_leaves
#@ need long_integers
    # From here on, the first winning move leaves $left.
#@ if leaves_nothing
    return int(pile)
#@ else
    return int(pile) - $left
#@ end
#@ end

#@ part table: one of $tables

#@ if with_move
# The first winning move $piles.
$table = [$answers]
#@ else
# Who loses (L) and who wins (W) $piles.
$table = $answers
#@ end

#@ part lookup: one of $lookups
#@ if end
#@ need below
    if below(pile, "$end"):
        return $answer
#@ else
    return $answer
#@ end

#@ part entry: the $answer of a lookup
#@ if with_move
$table[$place]
#@ else
$table[$place] == "W"
#@ end

#@ part place: the pile's $place in its table
#@ if is_first
int(pile)
#@ elif has_one_answer
0
#@ else
#@ need residue
residue(pile, $period)
#@ end
