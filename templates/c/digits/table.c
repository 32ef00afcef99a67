/* Looks the answer up. Each stretch of piles has a table, and a lookup in the solver. */

//@ part tables
$tables
//@ include open_solver
//@ if ignores_pile
    (void)pile;
//@ end
$lookups
//@ if always_leaves
    /* From here on, the first winning move leaves $left. */
//@ if leaves_nothing
    return pile;
//@ else
//@ need minus
    return minus(pile, "$left");
//@ end
//@ end
}

//@ part table: one of $tables

//@ if with_move
/* The first winning move $piles. */
static const char *const $table[] = {$answers};
//@ else
/* Who loses (L) and who wins (W) $piles. */
static const char $table[] = $answers;
//@ end

//@ part lookup: one of $lookups
//@ if end
//@ need below
    if (below(pile, "$end"))
        return $answer;
//@ else
    return $answer;
//@ end

//@ part entry: the $answer of a lookup
//@ if with_move
$table[$place]
//@ else
$table[$place] == 'W'
//@ end

//@ part place: the pile's $place in its table
//@ if is_first
atoi(pile)
//@ elif has_one_answer
0
//@ else
//@ need residue
residue(pile, $period)
//@ end
