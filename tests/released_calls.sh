#!/usr/bin/env bash
# Calls that between them reach every public function, with the takeaway on PATH. released_calls.txt is what the released
# build printed for them. Messages and explanations may be reworded, so they are left out.
call() {
    echo "\$ $1"
    bash -o pipefail -c "$1" </dev/null
    echo "exit $?"
}

call 'takeaway --version | cut -d. -f1'
call 'takeaway solve 2^k 10^150 --json'
call 'takeaway solve nim 3 4 5 --all --json'
call 'takeaway solve kayles 10^30 7 --win "{pile} {take} {split} {before} {after} {value}"'
call 'takeaway solve kayles 9 --explain | sed -n 1p'
call 'takeaway solve wythoff 4 6 --all'
call 'takeaway solve fibonacci-nim 20 --last 1'
call 'takeaway solve 0.137 5 6 --misere --json'
call 'takeaway solve 3,4,7 2 --misere'
call 'seq 1000 1012 | takeaway solve 3,4,7 --win {take} --lose L --join ,'
call 'seq 100000 100004 | sed p | takeaway solve 1..3'
call 'head -c 600000 /dev/zero | tr "\0" 7 | takeaway solve 1..1008'
call 'echo 1 2 3 1 3 3 | takeaway solve a..b --layout "a b n"'
call 'echo 123456789012345678901234567890 4 | takeaway solve 1..m --layout "n m"'
call 'echo 2 2 5 2 9 4 | takeaway solve s --layout "k s[k] c n[c]" --win "{count}: {moves}"'
call 'printf "5\n-1\n" | takeaway solve 1,2'
call 'takeaway solve squares 10^150'
call 'takeaway solve officers 10^150 --timeout 0.05'
call 'takeaway count squares 0..10^9 --max-memory 1M'
call 'takeaway solve 1,2+ 1'
call 'printf "%s\n" 3,4,7 1,4,10 2,7 5.. 6^k 1..n/2 lasker kayles 1,primes squares 10^20..10^30 | takeaway analyze --json'
call 'takeaway analyze a,b --for a=2..3 --for b=9..10 --misere --json --threads 2'
call 'takeaway verify 2^k "losing iff digitsum(n) % 3 == 0" --json | cut -d, -f1'
call 'takeaway verify 2^k,3*10^20 "losing iff n % 3 == 0" --json | cut -d, -f1,2'
call 'takeaway verify primes "value <= 11" --upto 999 --json | cut -d, -f1,2'
call 'takeaway verify 1..m "value == n % (m+1)" --for m=1..9 --json'
call 'takeaway verify kayles | sed -n 1p'
call 'takeaway table dawsons-chess 10^20..10^20+3'
call 'takeaway table squares 0..40 --losing'
call 'takeaway table 3,4,7 0..24 --grid'
call 'takeaway count 2^k 1..10^30 --misere --json'
call 'printf "4\n1 split 2\nquit\n" | takeaway play kayles 9 | grep -e ^Pile -e "^I "'
call 'echo 2 from both | takeaway play wythoff 2 2 | tail -n 2'
