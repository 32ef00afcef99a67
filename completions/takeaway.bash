# shellcheck shell=bash
# Bash completion for takeaway.
_takeaway() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} word command='' offers
    local common='--misere --timeout --max-memory --threads --help --version'
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in solve | analyze | verify | table | count | play) command=${command:-$word} ;; esac
    done
    case $command in
    solve) offers="--input --layout --counted --until-zero --commas --win --lose --move --join --all --max-moves
                   --explain --last --json $common" ;;
    analyze) offers="--input --for --proof --outcomes --json $common" ;;
    verify) offers="--for --upto --json $common" ;;
    table) offers="--outcomes --losing --winning --grid --svg --json $common" ;;
    count) offers="--json $common" ;;
    play) offers="--last --start $common" ;;
    *) offers='solve analyze verify table count play' ;;
    esac
    case $previous in
    --input | --svg)
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "$current")
        return
        ;;
    --commas) offers='thousands piles' ;;
    --start) offers='you solver' ;;
    "$command")
        [[ $current == -* ]] || offers='nim any squares cubes triangular fibonacci factorials odd primes prime-powers
            palindromes divisors digits kayles dawsons-kayles dawsons-chess officers grundys-game lasker wythoff
            fibonacci-nim'
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$current")
}
complete -F _takeaway takeaway
