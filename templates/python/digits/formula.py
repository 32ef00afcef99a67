# A closed form.

#@ part formula
#@ if has_stand_in
#@ include stand_in
#@ end
#@ include open_solver
#@ if has_stand_in
    n = stand_in(pile)
#@ else
#@ need long_integers
    n = int(pile)
#@ end
#@ if not with_move
    return not ($loses)
#@ else
    if $loses:
        return None
#@ if splits
    split = $split
    return ($take), split
#@ else
    return $take
#@ end
#@ end
