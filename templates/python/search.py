# A search that remembers each position. It keeps its own stack, since play may be millions of moves long.

#@ part following


def following(state, start, end, left):
#@ if has_history
    """A state is the piles, then the last move and the number of moves made."""
    last, made = state[-2:]
#@ if reads_last
    last = state[start] - left[0]
#@ end
#@ if turns_repeat
    made = made + 1 if made + 1 < $turn_end else $turn_floor  # the rule is the same again
#@ elif reads_turn
    made += 1
#@ end
    return tuple(sorted(state[:start] + left + state[end:-2])) + (last, made)
#@ elif of_tuples
    return state[:start] + left + state[end:]
#@ elif saves
    return state[:start] + left + state[end:]
#@ else
    return tuple(sorted(state[:start] + left + state[end:]))
#@ end


def moves_in(state, start, end):
#@ if has_history
    global last_take, turn
    last_take, turn = state[-2], state[-1] + 1
#@ end
#@ if saves
    recall_parameters(start // $game_size)
#@ end
    return list_moves(state[start:end])

#@ part recall_history: moves_in() does that

#@ part search


scores = {}  # None while a position is open
#@ if finds_lengths
lengths = {}  # of each game, when the winner hurries and the loser stalls
#@ end


def explore(state):
    """It yields each position whose score it needs, and then records this one's."""
    reached = set()
#@ if is_joined
#@ if has_history
    starts = range(len(state) - 2)
#@ else
    starts = range(0, len(state), $game_size)
#@ end
    moves = [following(state, start, start + $game_size, left)
             for start in starts for left in moves_in(state, start, start + $game_size)]
#@ else
    moves = list_moves(state)
#@ end
    for move in reversed(moves):
#@ if adds_parts
        value = 0
        for part in move:
            yield (part,)
            value ^= scores[(part,)]
        reached.add(value)
#@ else
        yield move
        reached.add(scores[move])
#@ end
#@ if finds_lengths
#@ elif not finds_values
        if 0 in reached:  # one winning move is enough
            break
#@ end
#@ if finds_values
#@ need mex
    scores[state] = mex(reached)
#@ elif misere
    scores[state] = int(0 in reached or not moves)
#@ else
    scores[state] = int(0 in reached)
#@ end
#@ if finds_lengths
    if 0 in reached:
        lengths[state] = min(lengths[move] + 1 for move in moves if scores[move] == 0)
    else:
        lengths[state] = max((lengths[move] + 1 for move in moves), default=0)
#@ end
#@ include open_score
    stack = [iter([game])]
    while stack:
        state = next(stack[-1], None)
        if state is None:
            stack.pop()
        elif state not in scores:
            scores[state] = None
            stack.append(explore(state))
        elif scores[state] is None:
            sys.exit("play can go round in a circle")
        if len(scores) > 1 << 22:
            sys.exit("there are too many positions to search")
    return scores[game]
