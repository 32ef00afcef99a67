# A position, its winner and its winning moves.

#@ part take_by_formula


def next_take(n, target, after):
    """The least amount above `after` that leaves the nim-value `target`, or 0."""
    take = $formula
    return take if after < take <= n else 0

#@ part take_by_trial


def next_take(n, target, after):
    """The least amount above `after` that leaves a pile for which $judge() is `target`, or 0."""
    most = 0
    while most < n:
        most = min(n, max(64, most * most.bit_length()))
#@ if has_fixed_takes
        for take in list_takes(most):
#@ else
        for take in list_takes(n, most):
#@ end
            if after < take <= most and $judge(n - take) == target:
                return take
    return 0

#@ part saved_parameters


saved = []  # the parameters of each game


def recall_parameters(game):
    global $saved_names listed, takes
    $saved_names = saved[game]
#@ if loading
    $loading
#@ end

#@ part save_number: all are saved and recalled at once
#@ part save_list
#@ part recall_number
#@ part recall_list

#@ part position


piles = []
summed = 0  # how many of them have been looked at
#@ if has_games
ends = []  # of each game's piles
#@ end
#@ if one_loses
total = 1  # the pile's nim-value, XOR 1
#@ elif not is_joined
total = 0  # the XOR of the games' scores
#@ end


def end_part():
    """Takes in the piles that have been read under the parameters as they are now."""
    global summed, total
    while summed < len(piles):
#@ if has_games
#@ if of_tuples
        ends.append(len(piles))
#@ else
        ends.append(summed + 1)
#@ end
#@ if not is_joined
        total ^= score(tuple(piles[summed:ends[-1]]))
#@ end
        summed = ends[-1]
#@ else
        total ^= $judge(piles[summed])
        summed += 1
#@ end
#@ if saves
        saved.append(($saved_names))
#@ end
#@ if is_joined


def opening():
#@ if has_history
    return tuple(piles) + ($opening_last, 0)
#@ else
    return tuple(piles)
#@ end
#@ end

#@ part winning_takes


def winning_moves():
    """For each: the pile, the amount, and the piles after it."""
    for moved, n in enumerate(piles):
#@ if saves
        recall_parameters(moved)
#@ end
#@ if is_misere_nim
        target = total ^ n ^ (large == (n > 1))
#@ else
        target = total ^ $judge(n)
#@ end
        take = next_take(n, target, 0)
        while take:
#@ if needs_after
            yield moved, take, piles[:moved] + [n - take] + piles[moved + 1:]
#@ else
            yield moved, take, None
#@ end
            take = next_take(n, target, take)

#@ part winning_moves


def rank_of(taken):
    """Taking 1 comes first, then adding 1, then taking 2."""
    return 2 * taken - 1 if taken > 0 else -2 * taken


def key_of(start, left):
    """Moves are ordered by how many piles they change, by which, and then by how."""
#@ if has_splits
    return 1, [start], rank_of(piles[start] - sum(left)), len(left), sorted(left)
#@ else
    changed = [i for i, pile in enumerate(left, start) if pile != piles[i]]
    return len(changed), changed, [rank_of(piles[i] - left[i - start]) for i in changed]
#@ end


def is_winning(start, end, left):
#@ if is_joined
    return score(following(opening(), start, end, left)) == 0
#@ elif has_splits
    value = total ^ score((piles[start],))
    for part in left:
        value ^= score((part,))
    return value == 0
#@ else
    return score(left) == total ^ score(tuple(piles[start:end]))
#@ end


def find_moves():
    found = []
    for game, (start, end) in enumerate(zip([0] + ends, ends)):
#@ if saves
        recall_parameters(game)
#@ end
#@ if is_joined
        moves = moves_in(opening(), start, end)
#@ else
        moves = list_moves(tuple(piles[start:end]))
#@ end
        for key, left in sorted((key_of(start, left), left) for left in set(moves)):
            if is_winning(start, end, left):
                found.append((key, start, end, left))
#@ if not all_moves
                break
#@ end
    return sorted(found)


def winning_moves():
    """For each: the first pile that it changes, the amount, the piles after it, how many it changes, the part
    that it splits off, and whether it leaves any number of parts."""
    for key, start, end, left in found:
        moved, after = key[1][0], piles[:start] + list(left) + piles[end:]
#@ if has_splits
        split = min(left) if len(left) == 2 else 0
#@ if as_parts
        yield moved, piles[start] - sum(left), after, 1, split, True
#@ elif as_amount
        yield moved, piles[start] - sum(left), after, 1, split, False
#@ else
        yield moved, piles[start] - sum(left), after, 1, split, len(left) != 1
#@ end
#@ else
        yield moved, piles[moved] - after[moved], after, key[0], 0, False
#@ end

#@ part usual_move


def move_in_words():
#@ if misere
    if moved < 0:
        return "no move to make"
#@ end
#@ if as_amount
#@ if takes_both
    if width > 1:
        return "take %d from both piles" % take
#@ elif of_tuples
    if width > 1:
        return "move to %s" % (tuple(after),)
#@ end
    text = "take %d" % take
    if len(piles) > 1:
        text += " from pile %d" % (moved + 1)
#@ if has_splits
    if split:
        text += ", splitting off %d" % split
#@ end
    return text
#@ else
#@ if has_splits
    if in_brackets:
        return "move to %s" % after
#@ end
    return "move to %s" % (tuple(after) if len(piles) > 1 else after[0],)
#@ end

#@ part end_part
end_part()
#@ part require_piles
if not len(piles) - summed $a $b:
    sys.exit("the game has another number of piles")
#@ part start_case
#@ if numbers_cases
case_number += 1
#@ end
#@ if is_joined
total = score(opening())
#@ end
#@ if is_misere_nim
large = sum(pile > 1 for pile in piles)
#@ end
#@ part end_case
#@ if has_list
#@ if one_loses
piles, summed, total = [], 0, 1
#@ else
piles, summed, total = [], 0, 0
#@ end
#@ if has_games
ends = []
#@ end
#@ if saves
saved = []
#@ end
#@ end

#@ part if_wins
#@ if has_digits
#@ if not with_move
if wins(n):
#@ elif splits
take, split = first_move(n) or (None, None)
if take is not None:
#@ else
take = first_move(n)
if take is not None:
#@ end
#@ elif is_misere_nim
if total != 0 if large else total == 0:
#@ elif has_list
if total != 0:
#@ elif one_loses
if value(n) != 1:
#@ elif finds_values
if value(n) != 0:
#@ else
if wins(n):
#@ end

#@ part find_moves
found = find_moves()
#@ part first_move
#@ if has_games
moved, take, after, width, split, in_brackets = next(winning_moves(), (-1, 0, piles, 0, 0, False))
#@ elif has_list
moved, take, after = next(winning_moves(), (-1, 0, piles))
#@ elif one_loses
take = next_take(n, 1, 0)
#@ else
take = next_take(n, 0, 0)
#@ end
#@ part for_moves
#@ if has_games
for moved, take, after, width, split, in_brackets in winning_moves():
#@ else
for moved, take, after in winning_moves():
#@ end
#@ part count_moves
move_count = sum(1 for _ in winning_moves())
#@ part print_move
write(move_in_words().encode())

#@ part has_move
take != 0
#@ part has_no_move
take == 0
#@ part has_split
split != 0
#@ part pile_of_digits
#@ need long_integers
int(n)
#@ part digits_of
$a
#@ part less_digits
($a - $b)
#@ part number_of_digits
$a

#@ part last_pile
piles[-1]
#@ part only_pile
#@ need numbered
numbered(piles, len(piles) == 1)
#@ part pile_number
(moved + 1)
#@ part moved_pile
(0 if moved < 0 else $a[moved])
#@ part position_length
#@ if has_table
#@ if has_list
lengths[piles[0]]
#@ else
lengths[n]
#@ end
#@ elif is_joined
lengths[opening()]
#@ else
lengths[tuple(piles)]
#@ end

#@ part require_same_piles
if len(after) != len(piles):
    sys.exit("the move splits a pile, so the piles after it aren't those before")
#@ part require_one_pile
#@ if takes_both
#@ elif of_tuples
if width > 1:
    sys.exit("the move changes several piles")
#@ end
#@ part require_one_part
#@ include require_one_pile
#@ if has_splits
if in_brackets:
    sys.exit("the move may leave any number of parts")
#@ end
#@ part require_numbered_pile
#@ if takes_both
if width > 1:
    sys.exit("the move takes from both piles, so its pile is no number")
#@ end
#@ part print_pile_number
#@ include require_one_pile
#@ if takes_both
write(b"both" if width > 1 else b"%d" % (moved + 1))
#@ else
write(b"%d" % (moved + 1))
#@ end
