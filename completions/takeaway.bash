# shellcheck shell=bash
# Bash completion for takeaway.

# The options of a command; without one, those of any.
_takeaway_options() {
    echo --timeout --max-memory --threads --help --version
    [[ $1 == guess ]] || echo --for --misere
    [[ $1 == play ]] || echo --json
    case $1 in
    solve | table | count | '') echo --input --layout --counted --until-zero --commas ;;&
    solve | table | '') echo --win --lose --join ;;&
    solve | '') echo --sum --move --move-join --all --max-moves --explain --last --emit ;;&
    analyze | '') echo --input --proof --outcomes --piles --emit ;;&
    verify | '') echo --upto --piles --emit ;;&
    table | '') echo --outcomes --losing --winning --length --piles --grid --svg --sample --seed ;;&
    count | '') echo --losing --winning --piles --unordered --where --total --format ;;&
    moves | '') echo --last --max-moves ;;&
    guess | '') echo --input --outcomes --losing --winning ;;&
    play | '') echo --last --start ;;
    esac
}

# With the same arguments as the next.
_takeaway_wants_file() {
    [[ $2 == --input || $2 == --svg || (-z $2 && $1 != -* && ${*:3} == guess) ]]
}

# _takeaway_offers WORD OPTION [OPERAND...]: what the word may become, as the option's value or else after the operands.
_takeaway_offers() {
    local offers=''
    if _takeaway_wants_file "$@"; then
        compgen -f -- "$1"
        return
    fi
    case $2:$1:$(($# - 2)) in
    --commas:*) offers='thousands piles' ;;
    --emit:*) offers='c python coq dot' ;;
    --start:*) offers='you solver' ;;
    :-*) offers=$(_takeaway_options "${3-}") ;;
    :*:0) offers='solve analyze verify table count play moves guess' ;;
    :*:1) offers='nim any squares cubes triangular fibonacci factorials odd even primes prime-powers palindromes
        divisors digits kayles dawsons-kayles dawsons-chess officers grundys-game lasker wythoff euclid staircase
        fibonacci-nim' ;;
    esac
    compgen -W "$offers" -- "$1"
}

_takeaway() {
    local piece word='' words=() operands=() option=''
    # Bash breaks --input=rules and a=1..5 into three pieces each, and replaces only what follows the sign.
    for piece in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
        if [[ $piece == = && ${#words[@]} != 0 || $word == *= ]]; then
            words[-1]+=$piece
        else
            words+=("$piece")
        fi
        word=${words[-1]}
    done
    for piece in "${words[@]:0:${#words[@]}-1}"; do
        case $option:$piece in
        :--input | :--layout | :--commas | :--win | :--lose | :--move | :--join | :--move-join | :--piles | :--max-moves | :--last | :--start | \
            :--format | :--sample | :--seed | \
            :--where | :--total | :--for | :--upto | :--svg | :--emit | :--timeout | :--max-memory | :--threads) option=$piece ;;
        :-*) ;;
        :*) operands+=("$piece") ;;
        *) option='' ;;
        esac
    done
    [[ -z $option && $word == --*=* ]] && option=${word%%=*} word=${word#*=}
    _takeaway_wants_file "$word" "$option" "${operands[@]}" && compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(_takeaway_offers "$word" "$option" "${operands[@]}")
    if [[ $option && ${COMP_WORDS[COMP_CWORD]} == "$option=$word" ]]; then # COMP_WORDBREAKS lacks the sign
        COMPREPLY=("${COMPREPLY[@]/#/$option=}")
    fi
}
complete -F _takeaway takeaway
