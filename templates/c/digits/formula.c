/* A closed form. With a stand-in, its formulas work on a long long; without, on strings of digits. */

//@ part formula
//@ if has_stand_in
//@ include stand_in
//@ end
//@ include open_solver
//@ if has_stand_in
    long long n = stand_in(pile);
//@ else
    const char *n = pile;
//@ end
//@ if not with_move
    return !($loses);
//@ else
    if ($loses)
        return NULL;
//@ if splits
    *split = $split;
//@ end
    return $take;
//@ end
}
